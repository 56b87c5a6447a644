package repscope.unreal.changes;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import repscope.model.world.SubobjectDef;

/** Translates a change to the fields of one subobject. */
record SubobjectChanges(
    ChangeBuilder change, String actor, SubobjectDef before, SubobjectDef after) {
  /** By the key of the subobject's field. */
  static final Map<String, Consumer<SubobjectChanges>> FIELDS =
      Map.of(
          "name", it -> it.change.none("letter case does not matter in a name"),
          "field", SubobjectChanges::holder,
          "array", SubobjectChanges::holder,
          "networked",
              it ->
                  it.change.cpp(
                      "// In the class of %s:\nvirtual bool IsSupportedForNetworking() const override { return %s; }",
                      it.part(), it.after.networked()),
          "registered", SubobjectChanges::registered,
          "routesRpcs", SubobjectChanges::routesRpcs,
          "netGroups", SubobjectChanges::netGroups,
          "properties",
              it ->
                  ActorChanges.properties(
                      it.change, it.part(), it.before.properties(), it.after.properties()));

  void field(String key) {
    Objects.requireNonNull(FIELDS.get(key), key).accept(this);
  }

  /** A subobject as Unreal makes it, with nothing that replication needs. */
  static SubobjectDef bare(String name) {
    return new SubobjectDef(name, null, null, false, false, false, List.of());
  }

  static void add(ChangeBuilder change, String actor, SubobjectDef def) {
    change.cpp(
        "// YOUR GAME: UYourSubobject is its class.\nUYourSubobject* %s = NewObject<UYourSubobject>(%s);",
        change.subobject(def.name()), change.actor(actor));
    SubobjectDef bare = bare(def.name());
    ActorChanges.differences(SubobjectDef.SHAPE, bare, def)
        .forEach(new SubobjectChanges(change, actor, bare, def)::field);
  }

  static void remove(ChangeBuilder change, String actor, String name) {
    change.cpp(
        "%s->DestroyReplicatedSubObjectOnRemotePeers(%s);",
        change.actor(actor), change.subobject(name));
  }

  private String part() {
    return change.subobject(after.name());
  }

  private void holder() {
    if (after.array() != null) {
      change.cpp(
          "%s->%s.AddUnique(%s);", change.actor(actor), change.member(after.array()), part());
    } else {
      change.cpp(
          "%s->%s = %s;",
          change.actor(actor),
          change.member(Objects.requireNonNullElse(after.field(), after.name())),
          part());
    }
  }

  private void registered() {
    if (after.registered()) {
      change.cpp(
          "// The actor's class needs bReplicateUsingRegisteredSubObjectList = true.\n%s->AddReplicatedSubObject(%s%s);",
          change.actor(actor), part(), after.netGroups().isEmpty() ? "" : ", COND_NetGroup");
    } else {
      change.cpp("%s->RemoveReplicatedSubObject(%s);", change.actor(actor), part());
    }
  }

  private void routesRpcs() {
    if (!after.routesRpcs()) {
      change.cpp(
          "// Delete GetFunctionCallspace and CallRemoteFunction from the class of %s.", part());
      return;
    }
    change.cpp(
        """
        // In the class of %s:
        virtual int32 GetFunctionCallspace(UFunction* Function, FFrame* Stack) override
        {
            return GetOuter()->GetFunctionCallspace(Function, Stack);
        }
        virtual bool CallRemoteFunction(UFunction* Function, void* Parms, FOutParmRec* OutParms, FFrame* Stack) override
        {
            AActor* Outer = GetTypedOuter<AActor>();
            UNetDriver* Driver = Outer ? Outer->GetNetDriver() : nullptr;
            if (Driver) { Driver->ProcessRemoteFunction(Outer, Function, Parms, OutParms, Stack, this); }
            return Driver != nullptr;
        }""",
        part());
  }

  private void netGroups() {
    String manager = "UE::Net::FNetConditionGroupManager::";
    before.netGroups().stream()
        .filter(group -> !after.netGroups().contains(group))
        .forEach(
            group ->
                change.cpp(
                    "%sUnregisterSubObjectFromGroup(%s, %s);",
                    manager, part(), CppText.name(group)));
    after.netGroups().stream()
        .filter(group -> !before.netGroups().contains(group))
        .forEach(
            group ->
                change.cpp(
                    "%sRegisterSubObjectInGroup(%s, %s);", manager, part(), CppText.name(group)));
    if (before.registered()
        && after.registered()
        && (before.netGroups().isEmpty() || after.netGroups().isEmpty())) {
      // The condition is given when a subobject is registered.
      change.cpp("%s->RemoveReplicatedSubObject(%s);", change.actor(actor), part());
      registered();
    }
  }
}
