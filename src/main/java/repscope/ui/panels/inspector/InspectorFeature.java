package repscope.ui.panels.inspector;

import org.jspecify.annotations.Nullable;
import repscope.model.scene.Scene;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.ui.shell.Feature;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Workbench;
import repscope.util.Names;

/** Installs the inspector, and starts each scene with something selected. */
public final class InspectorFeature implements Feature {
  @Override
  public void install(Workbench workbench) {
    workbench.addStylesheet("inspector");
    new InspectorPanel(workbench).install();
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
