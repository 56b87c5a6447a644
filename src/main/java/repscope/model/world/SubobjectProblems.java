package repscope.model.world;

import org.jspecify.annotations.Nullable;

/** Explains why a subobject, or an RPC on it, does not leave the server. */
public final class SubobjectProblems {
  private SubobjectProblems() {}

  /** What is missing, as a clause. */
  public static String cause(Problem.Code obstacle) {
    return switch (obstacle) {
      case SUBOBJECT_NOT_NETWORKED ->
          "it is not networked (in Unreal, IsSupportedForNetworking must return true)";
      case SUBOBJECT_NOT_REGISTERED ->
          "it is not registered with its outer (in Unreal, call AddReplicatedSubObject)";
      case SUBOBJECT_PLAIN_COPY ->
          "it is a plain copy, which exists on the server alone (copy it as public)";
      default ->
          "routesRpcs is off (in Unreal, override GetFunctionCallspace and CallRemoteFunction)";
    };
  }

  /** Reports a subobject that is not replicated, once. */
  public static void check(World world, Actor actor, Subobject part) {
    Problem.Code obstacle = part.obstacle();
    if (obstacle != null) {
      world.reportOnce(
          obstacle,
          part.name(),
          actor.name(),
          null,
          () -> actor.name() + "/" + part.name() + " reaches no client: " + cause(obstacle) + ".");
    }
  }

  /** Why an RPC on the subobject reaches no one, or null if it goes through its outer. */
  public static Problem.@Nullable Code rpcObstacle(Subobject part) {
    return part.obstacle() != null || part.routesRpcs()
        ? part.obstacle()
        : Problem.Code.SUBOBJECT_RPC_NOT_ROUTED;
  }
}
