package repscope.ui.session;

import java.util.Set;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.SimpleObjectProperty;
import org.jspecify.annotations.Nullable;

/** The one selection that all panels share. It holds names, so it survives restarts and seeks. */
public final class Selection {
  /** What is selected. An actor and a client together are the pair that the matrix marks. */
  public record Picked(@Nullable String actor, @Nullable String client) {}

  /** A hovered node, and the actors under it. */
  public record Hover(String node, Set<String> actors) {
    public static final Hover NONE = new Hover("", Set.of());
  }

  private final ReadOnlyObjectWrapper<Picked> picked =
      new ReadOnlyObjectWrapper<>(new Picked(null, null));
  private final ObjectProperty<Hover> hover = new SimpleObjectProperty<>(Hover.NONE);

  private boolean byDefault;

  /** The same value as the property's, for queries on the simulation thread. */
  private volatile Picked shared = picked.get();

  /** Safe on any thread. */
  public Picked get() {
    return shared;
  }

  /** Safe on any thread. */
  public @Nullable String actor() {
    return shared.actor();
  }

  /** Safe on any thread. */
  public @Nullable String client() {
    return shared.client();
  }

  public ReadOnlyObjectProperty<Picked> pickedProperty() {
    return picked.getReadOnlyProperty();
  }

  public ObjectProperty<Hover> hoverProperty() {
    return hover;
  }

  public void selectActor(@Nullable String actor) {
    select(actor, client());
  }

  public void selectClient(@Nullable String client) {
    select(actor(), client);
  }

  /** Selects an actor because a scene opened. Views do not move to show it. */
  public void selectByDefault(@Nullable String actor) {
    set(new Picked(actor, null), true);
  }

  /** Whether nobody chose the current selection. */
  public boolean isDefault() {
    return byDefault;
  }

  public void select(@Nullable String actor, @Nullable String client) {
    set(new Picked(actor, client), false);
  }

  private void set(Picked next, boolean unchosen) {
    byDefault = unchosen;
    if (!next.equals(shared)) {
      shared = next;
      picked.set(next);
    }
  }
}
