package repscope.ui.inspector;

import org.jspecify.annotations.Nullable;
import repscope.sim.ClientDef;
import repscope.sim.Scene;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.world.ActorDef;
import repscope.world.Names;

/** Installs the inspector, and starts each scene with something selected. */
public final class InspectorFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("inspector");
    new Inspector(workbench).install();
    workbench
        .session()
        .sceneProperty()
        .addListener(
            (p, was, scene) -> {
              if (was == null || !was.name().equals(scene.name())) {
                workbench.selection().select(firstPawn(scene), null);
              }
            });
    workbench
        .menus()
        .add(
            Menus.Name.EDIT,
            820,
            "Select nothing",
            "Shortcut+Shift+A",
            () -> workbench.selection().select(null, null));
  }

  private static @Nullable String firstPawn(Scene scene) {
    return scene.clients().stream()
        .map(ClientDef::pawn)
        .flatMap(
            pawn ->
                scene.actors().stream().map(ActorDef::name).filter(name -> Names.same(name, pawn)))
        .findFirst()
        .orElse(null);
  }
}
