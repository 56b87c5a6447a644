package repscope.ui.editor.names;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import repscope.io.json.JsonTrees;
import repscope.model.classes.ClassTable;
import repscope.util.Names;

/** Every name in a scene: where it is declared, and what refers to it. */
public final class NameUsages {
  private final List<NameUsage> all = new ArrayList<>();

  public NameUsages(JsonNode scene) {
    ClassTable.BUILT_IN.forEach(
        type -> all.add(new NameUsage("built in", NameKind.CLASS, type.name(), true)));
    NameRewriter.rewrite(
        scene,
        usage -> {
          all.add(usage);
          return usage.name();
        });
  }

  /** The names that may stand in a field at the pointer, in the order of the file. */
  public List<String> offered(NameKind use, String pointer) {
    String scope = new NameUsage(pointer, use, "", false).scope();
    Predicate<NameKind> fits = ref -> ref.family() == use.family() && ref.endings(use) != null;
    Predicate<NameUsage> declares =
        usage ->
            usage.declares()
                && fits.test(usage.ref())
                && (scope.equals(NameUsage.ANY_GRAPH) || usage.scope().equals(scope));
    Set<String> seen = new HashSet<>();
    return all.stream()
        .filter(use.isUndeclared() ? usage -> usage.ref() == use : declares)
        .map(NameUsage::name)
        .filter(name -> !name.isEmpty() && seen.add(Names.key(name)))
        .toList();
  }

  /** The keys of all the other declarations. */
  public Set<String> declaredBesides(NameUsage declaration) {
    return keys(usage -> !usage.equals(declaration));
  }

  /** The uses that would name nothing if the part were removed. */
  public List<NameUsage> needing(String pointer) {
    Predicate<NameUsage> isInside = usage -> JsonTrees.isWithin(usage.pointer(), pointer);
    Predicate<NameUsage> isOutside = isInside.negate();
    Set<String> left = keys(isOutside);
    Predicate<NameUsage> isLost = usage -> !left.contains(usage.key());
    List<NameUsage> going =
        all.stream().filter(NameUsage::declares).filter(isInside.and(isLost)).toList();
    Predicate<NameUsage> needsOne = use -> going.stream().anyMatch(gone -> gone.makes(use));
    return all.stream().filter(isOutside.and(needsOne).and(isLost)).toList();
  }

  /** The stem, or the stem with the first number that makes it a new name. */
  public String unused(NameKind ref, String pointer, String stem) {
    Set<String> taken = keys(usage -> true);
    NameUsage wanted = new NameUsage(pointer, ref, stem, true);
    // A crowd numbers its members, so a number after its name would clash with them.
    boolean crowd = ref.family() == NameKind.ACTOR_CROWD;
    String name = stem;
    for (int n = 2; taken.contains(wanted.key(name)); n++) {
      name = crowd ? stem + n + "_" : stem + n;
    }
    return name;
  }

  private Set<String> keys(Predicate<NameUsage> wanted) {
    return all.stream()
        .filter(NameUsage::declares)
        .filter(wanted)
        .flatMap(NameUsage::keys)
        .collect(Collectors.toSet());
  }
}
