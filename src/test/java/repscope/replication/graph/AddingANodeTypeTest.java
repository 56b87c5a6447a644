package repscope.replication.graph;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import repscope.cli.Invocation;
import repscope.frame.HidingScope;
import repscope.frame.advice.LintRule;
import repscope.frame.advice.Remedy;
import repscope.frame.decision.NodeDecision;
import repscope.frame.decision.Reason;
import repscope.model.graph.NodeDef;
import repscope.model.graph.Setting;
import repscope.model.value.Value;
import repscope.model.world.Actor;
import repscope.model.world.ActorIdList;
import repscope.model.world.Property;
import repscope.replication.gather.GatheredLists;
import repscope.replication.gather.NetViewer;
import repscope.replication.lint.LintActor;
import repscope.replication.lint.LintReport;
import repscope.replication.registry.NodeTypes;
import repscope.ui.WindowFixture;

/** This one file adds a node type that hides actors, and the rest of RepScope then knows it. */
class AddingANodeTypeTest extends WindowFixture {
  /** Hides each of its actors whose Depth property is greater than the node's limit. */
  private static final class DepthNode extends ListNode {
    static final Setting<Integer> MAX_DEPTH =
        Setting.count("maxDepth", 10, 1000, "An actor that is deeper than this is hidden.");
    static final LintRule NO_DEPTH = () -> "noDepth";

    static final NodeType TYPE =
        new NodeType("depth", "Returns its actors, except deep ones.", List.of(MAX_DEPTH)) {
          @Override
          public GraphNode create(NodeDef node) {
            return new DepthNode(node, new ActorIdList());
          }

          @Override
          public HidingScope hidingScope(NodeDef node) {
            return HidingScope.ANY;
          }

          @Override
          public void lint(GraphLint lint) {
            for (LintActor actor : lint.scene().actors) {
              if (!actor.nodes(this::is).isEmpty() && actor.actor.property("Depth") == null) {
                lint.report()
                    .add(
                        NO_DEPTH,
                        actor.actor,
                        "",
                        () ->
                            new LintReport.Text(
                                actor.pointer, actor.name() + " has no Depth.", "Give it one."));
              }
            }
          }

          @Override
          public void proposeRemedies(GraphRemedies remedies, NodeDef node, NodeDecision decision) {
            int depth = depth(remedies.actor());
            remedies
                .list()
                .add(
                    Remedy.Size.SETTING,
                    "Raise maxDepth to " + depth,
                    remedies.set(node, MAX_DEPTH, depth));
          }
        };

    private final NodeDef def;

    DepthNode(NodeDef def, ActorIdList actors) {
      super(def.name(), actors);
      this.def = def;
    }

    @Override
    public void gather(NetViewer viewer, GatheredLists out, NodeContext context) {
      out.add(name, "World", actors);
    }

    @Override
    public void filter(NetViewer viewer, GatheredLists out, int from, NodeContext context) {
      out.retain(from, id -> depth(context.world().actor(id)) <= def.get(MAX_DEPTH));
    }

    @Override
    public @Nullable NodeDecision explain(Actor actor, NetViewer viewer, NodeContext context) {
      return actors.contains(actor.id())
          ? NodeDecision.returned(name, "returns it, as it is near the surface")
          : null;
    }

    @Override
    public @Nullable NodeDecision explainFilter(
        Actor actor, NetViewer viewer, NodeContext context) {
      return depth(actor) <= def.get(MAX_DEPTH)
          ? null
          : NodeDecision.hidden(
              name,
              Reason.HIDDEN_BY_RULE,
              "hides it at depth " + depth(actor),
              NodeDecision.Secrecy.ALWAYS);
    }

    @Override
    public GraphNode copy() {
      return new DepthNode(def, actors.copy());
    }

    private static int depth(Actor actor) {
      Property depth = actor.property("Depth");
      return depth == null ? 0 : (int) ((Value.Num) depth.value()).value();
    }
  }

  /** The submarine dives in tick 5, and its buoy, which is in another node, follows it. */
  private static final String SCENE =
      """
      {"version": 1,
       "graph": {
         "nodes": [{"name": "Sea", "type": "depth", "maxDepth": 20},
                   {"name": "All", "type": "actorList"}],
         "routes": [{"class": "Boat", "to": ["Sea"]}, {"to": ["All"]}]},
       "classes": {"Boat": {}},
       "clients": [{"name": "Red"}],
       "actors": [{"name": "Sub", "class": "Boat", "properties": {"Depth": 0}},
                  {"name": "Raft", "class": "Boat"},
                  {"name": "Buoy", "follows": "Sub"}],
       "script": [{"tick": 5, "do": "set", "actor": "Sub", "property": "Depth", "value": 50}]}
      """;

  private static AutoCloseable registration;

  @BeforeAll
  static void register() {
    registration = NodeTypes.register(DepthNode.TYPE);
  }

  @AfterAll
  static void unregister() throws Exception {
    registration.close();
  }

  private Path file() throws IOException {
    return Files.writeString(home.resolve("sea.json"), SCENE);
  }

  @Test
  void whyGivesItsExplanationAndTriesItsRemedy() throws IOException {
    JsonNode why =
        Invocation.of("why", file(), "--tick", 30, "--client", "Red", "--actor", "Sub", "--json")
            .json()
            .get(0);
    assertThat(why.get("cause").asText()).isEqualTo("hiddenByRule");
    assertThat(why.toString()).contains("Red lacks Sub: Sea hides it at depth 50, since tick 5.");
    assertThat(why.get("fixes").toString()).contains("Raise maxDepth to 50");
  }

  @Test
  void lintRunsItsCheck() throws IOException {
    assertThat(Invocation.of("lint", file()).out()).contains("noDepth", "Raft has no Depth.");
  }

  @Test
  void theAuditFindsALeakOfWhatItHides() throws IOException {
    Invocation audit = Invocation.of("audit", file(), "--ticks", 30);
    assertThat(audit.out())
        .contains("LEAK ticks 5 to 30: Red receives Buoy, which follows the hidden Sub");
    assertThat(audit.status()).isEqualTo(1);
  }

  @Test
  void theTreeShowsItAndTheEditorChangesItsSetting() {
    load(SCENE);
    step(30);
    assertThat(
            get(
                () ->
                    lookup(".tree-cell").queryAll().stream()
                        .map(Node::getAccessibleText)
                        .filter(Objects::nonNull)
                        .toList()))
        .anyMatch(text -> text.startsWith("Sea"));

    menu("Edit the scene");
    clickOn("#section-nodes");
    clickOn(
        lookup("#editor-items .list-cell")
            .match(
                cell ->
                    cell.lookupAll(".text").stream()
                        .anyMatch(
                            text -> text instanceof Text shown && shown.getText().contains("Sea")))
            .<Node>query());
    settle();
    assertThat(text("#edit-maxDepth")).isEqualTo("20");
    doubleClickOn("#edit-maxDepth").write("60").type(KeyCode.ENTER);
    settle();
    settle();
    assertThat(
            get(
                () ->
                    workbench
                        .session()
                        .sceneProperty()
                        .get()
                        .graph()
                        .nodes()
                        .get(0)
                        .get(DepthNode.MAX_DEPTH)))
        .isEqualTo(60);
  }
}
