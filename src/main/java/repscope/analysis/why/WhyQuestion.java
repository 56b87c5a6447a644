package repscope.analysis.why;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import repscope.util.EnumCodes;
import repscope.util.Names;

/**
 * What is asked about a client and an actor.
 *
 * @param name the property, as {@code Health} or {@code Potion/Charges}, or the RPC; empty for the
 *     actor itself
 * @param want for the actor itself, what the fixes should bring about; null leaves that to the
 *     answer
 */
public record WhyQuestion(
    String client, String actor, Topic topic, String name, @Nullable Want want) {
  /** Whether the client should have the actor. */
  public enum Want {
    HAS,
    LACKS;

    /** The value with this code, or null. */
    public static @Nullable Want find(String code) {
      return Arrays.stream(values())
          .filter(want -> Names.same(EnumCodes.of(want), code))
          .findFirst()
          .orElse(null);
    }
  }

  public WhyQuestion(String client, String actor, Topic topic, String name) {
    this(client, actor, topic, name, null);
  }

  /** The kinds of question. */
  public enum Topic {
    ACTOR,
    PROPERTY,
    RPC
  }

  public static WhyQuestion actor(String client, String actor) {
    return new WhyQuestion(client, actor, Topic.ACTOR, "");
  }

  public static WhyQuestion property(String client, String actor, String path) {
    return new WhyQuestion(client, actor, Topic.PROPERTY, path);
  }

  public static WhyQuestion rpc(String client, String actor, String name) {
    return new WhyQuestion(client, actor, Topic.RPC, name);
  }

  public WhyQuestion wanting(@Nullable Want other) {
    return new WhyQuestion(client, actor, topic, name, other);
  }
}
