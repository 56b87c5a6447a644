package repscope.ui.panels.inspector;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import repscope.model.command.Command;
import repscope.model.scene.Scene;
import repscope.model.tags.GameplayTag;
import repscope.model.value.Vec;
import repscope.model.world.ActorDef;
import repscope.model.world.ClientDef;
import repscope.ui.controls.Controls;
import repscope.ui.controls.FittingLabel;
import repscope.ui.controls.Fxml;
import repscope.ui.controls.KeyedRows;
import repscope.ui.session.Selection;
import repscope.ui.session.Session;
import repscope.ui.shell.Menus;
import repscope.ui.shell.Panel;
import repscope.ui.shell.PanelHandle;
import repscope.ui.shell.Workbench;
import repscope.ui.summary.ActorSummary;
import repscope.ui.summary.ClientSummary;
import repscope.util.Names;

/** The controller of the inspector's own sections. */
public final class InspectorPanel implements Panel {
  private final Workbench workbench;
  private final Session session;
  private final ScrollPane root;
  private Set<GameplayTag> known = new LinkedHashSet<>();
  private final KeyedRows<String, ClientRow> clientRows;
  private final KeyedRows<String, AbilityRow> abilityRows;
  private final KeyedRows<GameplayTag, TagRow> tagRows;
  private @Nullable InspectorModel model;

  /** Whether the user asked to see the teams, although the graph ignores them. */
  private boolean teamsWanted;

  @FXML private VBox content;
  @FXML private Label empty;
  @FXML private VBox heading;
  @FXML private Label title;
  @FXML private Label kind;
  @FXML private Label place;
  @FXML private VBox switches;
  @FXML private Hyperlink showTeams;
  @FXML private Hyperlink askTag;
  @FXML private VBox teamSection;
  @FXML private Label teamTitle;
  @FXML private FittingLabel teamNote;
  @FXML private VBox clients;
  @FXML private VBox abilitySection;
  @FXML private VBox abilities;
  @FXML private VBox tagSection;
  @FXML private FittingLabel tagNote;
  @FXML private VBox tags;
  @FXML private TextField newTag;
  @FXML private Label tagFlaw;

  /** Registers the inspector, and starts each scene with something selected. */
  public static void install(Workbench workbench) {
    workbench.addStylesheet("inspector");
    PanelHandle<InspectorPanel> panel =
        workbench.addPanel("inspector", "Inspector", InspectorPanel::new);
    panel.addRegion("team", "Team chooser", built -> built.teamSection);
    panel.addRegion("ability-buttons", "Ability buttons", built -> built.abilitySection);
    panel.addRegion("tags", "Tag switches", built -> built.tagSection);
    Selection selection = workbench.selection();
    ObservableValue<Scene> scene = workbench.session().sceneProperty();
    scene.subscribe(
        (was, now) -> {
          if (was == null || !was.name().equals(now.name())) {
            selection.selectByDefault(firstPawn(now));
          }
        });
    Runnable clear = () -> selection.select(null, null);
    workbench.menus().add(Menus.Name.EDIT, 820, "Select nothing", "Shortcut+Shift+A", clear);
  }

  private InspectorPanel(Workbench workbench) {
    this.workbench = workbench;
    session = workbench.session();
    root = (ScrollPane) Fxml.load("inspector", this);
    clientRows = new KeyedRows<>(clients, name -> new ClientRow(workbench, name), row -> row.root);
    abilityRows = new KeyedRows<>(abilities, name -> new AbilityRow(session, name), row -> row);
    tagRows = new KeyedRows<>(tags, tag -> new TagRow(session, tag), row -> row);

    session.sceneProperty().addListener((p, was, now) -> root.setVvalue(0));

    content.getChildren().add(workbench.layout().inspectorSections());
    LoggedFacts logged = new LoggedFacts(workbench);
    logged.getStyleClass().add("inspector");
    session
        .simulatedProperty()
        .subscribe(
            simulated -> {
              content.setVisible(simulated);
              logged.setVisible(!simulated);
              root.setContent(simulated ? content : logged);
            });

    session.onLoad(
        scene -> {
          known = InspectorModel.tagsOf(scene);
          teamsWanted = false;
        });
    showTeams.setOnAction(
        event -> {
          teamsWanted = !teamsWanted;
          show();
        });
    Controls.show(newTag, false);
    askTag.setOnAction(
        event -> {
          Controls.show(newTag, !newTag.isVisible());
          newTag.clear();
          newTag.requestFocus();
        });
    workbench.query(
        content,
        frame -> InspectorModel.read(frame, workbench.selection().get()),
        next -> {
          model = next;
          show();
        });
    session.onWaitingChanged(this::show);
    session.runningProperty().addListener((p, was, now) -> show());
    workbench.selection().pickedProperty().addListener((p, was, now) -> show());
    Controls.show(tagFlaw, false);
    newTag.textProperty().addListener((p, was, now) -> Controls.show(tagFlaw, false));
    newTag.setOnAction(event -> addTag(newTag.getText().strip()));
  }

  @Override
  public Node root() {
    return root;
  }

  private void addTag(String name) {
    String flaw = GameplayTag.flaw(name);
    if (flaw != null) {
      Controls.showText(tagFlaw, "Not a tag: " + flaw + ".");
      return;
    }
    known.add(GameplayTag.of(name));
    if (model != null && model.actor() != null) {
      session.submit(new Command.AddTag(model.actor().name(), GameplayTag.of(name)));
    }
    newTag.clear();
  }

  private void show() {
    InspectorModel shown = model;
    if (shown == null) {
      return;
    }
    ActorSummary actor = shown.actor();
    boolean paused = !session.runningProperty().get();
    String selected = workbench.selection().actor();
    empty.setText(
        selected != null
            ? selected + " is not in the world at this tick."
            : "Click an actor on a map, or a client's name, to see and change it here.");
    Controls.show(
        empty, actor == null && (selected != null || workbench.selection().client() == null));
    Controls.show(heading, actor != null);
    Controls.show(tagSection, actor != null);
    Controls.show(abilitySection, actor != null && !actor.abilities().isEmpty());
    Controls.show(teamSection, !shown.clients().isEmpty());
    teamTitle.setText(shown.use().teams() ? "Teams" : "Clients");
    teamNote.setWordings("this graph ignores teams", "teams are ignored");
    Controls.show(teamNote, !shown.use().teams());
    Controls.show(showTeams, !shown.use().teams());
    showTeams.setText(teamsWanted ? "Hide" : "Show");
    Controls.show(clients, shown.use().teams() || teamsWanted);
    boolean usesTags = !shown.use().hideTags().isEmpty() || !shown.use().revealTags().isEmpty();
    tagNote.setWordings("this graph ignores tags", "tags are ignored");
    Controls.show(tagNote, !usesTags);
    // What changes the replication comes first. The sort is stable.
    Predicate<Node> ignored =
        section ->
            (section.equals(tagSection) && !usesTags)
                || (section.equals(teamSection) && !shown.use().teams());
    Controls.setChildren(
        switches,
        Stream.<Node>of(tagSection, abilitySection, teamSection)
            .sorted(Comparator.comparing(ignored::test))
            .toList());
    clientRows.show(
        shown.clients(), ClientSummary::name, (row, card) -> row.show(card, shown.teams(), paused));
    if (actor != null) {
      title.setText(actor.name());
      kind.setText(
          actor.className()
              + (actor.client() == null ? "" : ", owned by " + actor.client())
              + (actor.tornOff() ? ", torn off" : actor.dormant() ? ", dormant" : ""));
      Controls.named(kind, kind.getText());
      Vec at = actor.at();
      place.setText(
          "x %s   y %s   z %s"
              .formatted(Names.figure(at.x()), Names.figure(at.y()), Names.figure(at.z())));
      tagRows.show(shown.switches(known, actor), tag -> tag, (row, tag) -> row.show(actor, paused));
      abilityRows.show(
          actor.abilities().stream().distinct().toList(),
          ActorSummary.Ability::name,
          (row, ability) -> row.show(actor.name(), ability, shown.tickRate(), paused));
    }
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
