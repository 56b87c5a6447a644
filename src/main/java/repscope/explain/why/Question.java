package repscope.explain.why;

/**
 * What is asked about a client and an actor.
 *
 * @param name the property, as {@code Health} or {@code Potion/Charges}, or the RPC; empty for the
 *     actor itself
 */
public record Question(String client, String actor, Topic topic, String name) {
  /** The kinds of question. */
  public enum Topic {
    ACTOR,
    PROPERTY,
    RPC
  }

  public static Question actor(String client, String actor) {
    return new Question(client, actor, Topic.ACTOR, "");
  }

  public static Question property(String client, String actor, String path) {
    return new Question(client, actor, Topic.PROPERTY, path);
  }

  public static Question rpc(String client, String actor, String name) {
    return new Question(client, actor, Topic.RPC, name);
  }
}
