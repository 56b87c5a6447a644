package repscope.testing;

import java.util.List;
import repscope.model.ability.ActionShapes;
import repscope.model.command.CommandShapes;
import repscope.model.format.Shape;

/** The words that {@code do} takes in a command, and in an ability's action. */
public final class DeclaredWords {
  public static final List<String> COMMANDS = CommandShapes.ALL.stream().map(Shape::name).toList();
  public static final List<String> ACTIONS = ActionShapes.ALL.stream().map(Shape::name).toList();

  private DeclaredWords() {}
}
