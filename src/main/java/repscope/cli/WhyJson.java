package repscope.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import org.jspecify.annotations.Nullable;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChainStep;
import repscope.io.scene.SceneWriter;
import repscope.model.value.Value;
import repscope.util.EnumCodes;

/** The output of {@code why --json}. */
final class WhyJson {
  private WhyJson() {}

  static ObjectNode of(WhyAnswer answer, FixResults results) {
    ObjectNode root =
        JsonNodeFactory.instance
            .objectNode()
            .put("tick", answer.tick())
            .put("client", answer.question().client())
            .put("actor", answer.question().actor())
            .put("has", answer.has())
            .put("presence", EnumCodes.of(answer.presence()))
            .put("reason", answer.reason().code())
            .put("cause", answer.cause().code())
            .put("since", answer.since())
            .put("sentence", answer.sentence());
    if (answer.question().topic() == WhyQuestion.Topic.PROPERTY) {
      property(root.putObject("property"), answer);
    }
    if (answer.question().topic() == WhyQuestion.Topic.RPC) {
      rpc(root.putObject("rpc"), answer);
    }
    ArrayNode steps = root.putArray("steps");
    for (ChainStep step : answer.steps()) {
      steps
          .addObject()
          .put("stage", EnumCodes.of(step.stage()))
          .put("status", EnumCodes.of(step.status()))
          .put("text", step.text());
    }
    ArrayNode fixes = root.putArray("fixes");
    results.fixes().forEach(fix -> fix(fixes.addObject(), fix));
    return root.put("arrivesAt", results.arrivesAt());
  }

  private static void property(ObjectNode json, WhyAnswer answer) {
    PropertyComparison reading = answer.value();
    json.put("name", answer.question().name());
    json.set("server", value(reading == null ? null : reading.server()));
    json.set("client", value(reading == null ? null : reading.client()));
  }

  private static @Nullable JsonNode value(@Nullable Value value) {
    return value == null ? null : SceneWriter.json(value);
  }

  private static void rpc(ObjectNode json, WhyAnswer answer) {
    RpcEvent call = answer.call();
    json.put("name", answer.question().name()).put("arrived", answer.cause() == Cause.DELIVERED);
    if (call != null) {
      json.put("kind", EnumCodes.of(call.kind())).put("reliable", call.reliable());
    }
  }

  private static void fix(ObjectNode json, VerifiedFix fix) {
    json.put("description", fix.description()).put("kind", fix.isSetting() ? "setting" : "command");
    if (fix.steps().size() == 1) {
      json.set("step", SceneWriter.json(fix.steps().get(0)));
    }
    ArrayNode steps = json.putArray("steps");
    fix.steps().forEach(step -> steps.add(SceneWriter.json(step)));
    json.put("worksAt", fix.worksAt()).put("until", fix.until());
  }
}
