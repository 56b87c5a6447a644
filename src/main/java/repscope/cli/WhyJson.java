package repscope.cli;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import repscope.analysis.fixes.FixResults;
import repscope.analysis.fixes.VerifiedFix;
import repscope.analysis.why.PropertyComparison;
import repscope.analysis.why.WhyAnswer;
import repscope.analysis.why.WhyQuestion;
import repscope.frame.connection.RpcEvent;
import repscope.frame.decision.Cause;
import repscope.frame.decision.ChainStep;
import repscope.io.scene.ObjectWriter;
import repscope.io.scene.SceneWriter;

/** The output of {@code why --json}. */
final class WhyJson {
  private WhyJson() {}

  static ObjectNode of(WhyAnswer answer, FixResults results) {
    WhyQuestion question = answer.question();
    return new ObjectWriter()
        .put("tick", answer.tick())
        .put("client", question.client())
        .put("actor", question.actor())
        .put("has", answer.has())
        .put("presence", answer.presence())
        .put("reason", answer.reason().code())
        .put("cause", answer.cause().code())
        .putOrNull("since", answer.since())
        .put("sentence", answer.sentence())
        .put("property", question.topic() == WhyQuestion.Topic.PROPERTY ? property(answer) : null)
        .put("rpc", question.topic() == WhyQuestion.Topic.RPC ? rpc(answer) : null)
        .put("steps", answer.steps().stream().map(WhyJson::step).toList())
        .put("fixes", results.fixes().stream().map(WhyJson::fix).toList())
        .putOrNull("arrivesAt", results.arrivesAt())
        .json();
  }

  private static ObjectWriter property(WhyAnswer answer) {
    PropertyComparison reading = answer.value();
    return new ObjectWriter()
        .put("name", answer.question().name())
        .putOrNull("server", reading == null ? null : reading.server())
        .putOrNull("client", reading == null ? null : reading.client());
  }

  private static ObjectWriter rpc(WhyAnswer answer) {
    ObjectWriter json = new ObjectWriter().put("name", answer.question().name());
    json.put("arrived", answer.cause() == Cause.DELIVERED);
    RpcEvent call = answer.call();
    return call == null ? json : json.put("kind", call.kind()).put("reliable", call.reliable());
  }

  private static ObjectWriter step(ChainStep step) {
    return new ObjectWriter()
        .put("stage", step.stage())
        .put("status", step.status())
        .put("text", step.text());
  }

  private static ObjectWriter fix(VerifiedFix fix) {
    List<ObjectNode> steps = fix.steps().stream().map(SceneWriter::json).toList();
    return new ObjectWriter()
        .put("description", fix.description())
        .put("kind", fix.isSetting() ? "setting" : "command")
        .put("step", steps.size() == 1 ? steps.get(0) : null)
        .put("steps", steps)
        .putOrNull("worksAt", fix.worksAt())
        .putOrNull("until", fix.until());
  }
}
