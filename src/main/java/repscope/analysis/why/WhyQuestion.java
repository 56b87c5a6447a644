package repscope.analysis.why;

/**
 * What is asked about a client and an actor.
 *
 * @param name the property, as {@code Health} or {@code Potion/Charges}, or the RPC; empty for the
 *     actor itself
 */
public record WhyQuestion(String client, String actor, Topic topic, String name) {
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
}
