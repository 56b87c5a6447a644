package repscope.cli;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import repscope.explain.why.Answer;
import repscope.explain.why.Cause;
import repscope.explain.why.Fix;
import repscope.explain.why.Outlook;
import repscope.explain.why.Question;
import repscope.explain.why.Reading;
import repscope.net.RpcEvent;
import repscope.scene.SceneWriter;
import repscope.world.Codes;

/** The output of {@code why --json}. */
final class WhyJson {
  private WhyJson() {}

  static ObjectNode of(Answer answer, Outlook outlook) {
    ObjectNode root =
        JsonNodeFactory.instance
            .objectNode()
            .put("tick", answer.tick())
            .put("client", answer.question().client())
            .put("actor", answer.question().actor())
            .put("has", answer.has())
            .put("presence", Codes.of(answer.presence()))
            .put("reason", answer.reason().code())
            .put("cause", answer.cause().code())
            .put("since", answer.since())
            .put("sentence", answer.sentence());
    if (answer.question().topic() == Question.Topic.PROPERTY) {
      property(root.putObject("property"), answer);
    }
    if (answer.question().topic() == Question.Topic.RPC) {
      rpc(root.putObject("rpc"), answer);
    }
    ArrayNode steps = root.putArray("steps");
    answer
        .steps()
        .forEach(
            step ->
                steps
                    .addObject()
                    .put("stage", Codes.of(step.stage()))
                    .put("status", Codes.of(step.status()))
                    .put("text", step.text()));
    ArrayNode fixes = root.putArray("fixes");
    outlook.fixes().forEach(fix -> fix(fixes.addObject(), fix));
    return root.put("arrivesAt", outlook.arrivesAt());
  }

  private static void property(ObjectNode json, Answer answer) {
    Reading reading = answer.value();
    json.put("name", answer.question().name());
    json.set(
        "server",
        reading == null || reading.server() == null ? null : SceneWriter.json(reading.server()));
    json.set(
        "client",
        reading == null || reading.client() == null ? null : SceneWriter.json(reading.client()));
  }

  private static void rpc(ObjectNode json, Answer answer) {
    RpcEvent call = answer.call();
    json.put("name", answer.question().name()).put("arrived", answer.cause() == Cause.DELIVERED);
    if (call != null) {
      json.put("kind", Codes.of(call.kind())).put("reliable", call.reliable());
    }
  }

  private static void fix(ObjectNode json, Fix fix) {
    json.put("description", fix.description()).put("kind", fix.isSetting() ? "setting" : "command");
    if (fix.steps().size() == 1) {
      json.set("step", SceneWriter.json(fix.steps().get(0)));
    }
    ArrayNode steps = json.putArray("steps");
    fix.steps().forEach(step -> steps.add(SceneWriter.json(step)));
    json.put("worksAt", fix.worksAt()).put("until", fix.until());
  }
}
