package repscope.unreal.changes;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import repscope.util.Names;

/**
 * Gives each name of a scene its own C++ identifier. A name is kept if it is safe as it is. Safe
 * names start with a capital letter, as no C++ keyword does, or with Unreal's {@code b} for a flag.
 */
final class CppNames {
  private static final Pattern SAFE = Pattern.compile("b?[A-Z][A-Za-z0-9]*(_[A-Za-z0-9]+)*");

  /** What looks like one of Unreal's types, macros or constants. */
  private static final Pattern ENGINE =
      Pattern.compile(
          "[AUFTEI][A-Z]+[a-z].*|[A-Z]{2,}_[A-Za-z].*|TEXT|NULL|PI|IN|OUT|TRUE|FALSE|EOF|UPROPERTY|UFUNCTION|DOREPLIFETIME");

  /** The variables and free functions of the code that is written here. */
  private static final Set<String> USED =
      Set.of(
          "Actor",
          "ActorInfo",
          "GlobalInfo",
          "Info",
          "Connection",
          "Connections",
          "RepGraphConnection",
          "Params",
          "Viewer",
          "Super",
          "Cast",
          "GetWorld",
          "GlobalActorReplicationInfoMap",
          "GraphGlobals",
          "CreateNewNode",
          "AddGlobalGraphNode",
          "AddConnectionGraphNode",
          "RouteAddNetworkActorToNodes",
          "RouteRemoveNetworkActorToNodes",
          "FindFirstObject",
          "NewObject",
          "DuplicateObject",
          "DestructInfoMaxDistanceSquared",
          "FastSharedPathConstants",
          "RPC_Multicast_OpenChannelForClass",
          "NodeOfOwner",
          "NewOwner",
          "LevelName",
          "GroupName",
          "PropertyName",
          "PlayerController",
          "ThisClass",
          "SendSharedMovement",
          "Parent",
          "Cell",
          "Reliable",
          "Unreliable",
          "NetMulticast",
          "Server",
          "Client");

  private final Map<List<String>, String> given = new HashMap<>();
  private final Set<String> taken = new HashSet<>();

  /** The identifier for a name. The role, such as "Actor", tells apart things with one name. */
  String of(String role, String name) {
    return given.computeIfAbsent(
        List.of(role, Names.key(name)),
        key -> {
          String identifier = Names.unused(safe(role, name), taken::contains);
          taken.add(identifier);
          return identifier;
        });
  }

  private static String safe(String role, String name) {
    String words =
        SAFE.matcher(name).matches()
            ? name
            : Stream.of(StringUtils.stripAccents(name).split("[^A-Za-z0-9]+"))
                .map(StringUtils::capitalize)
                .collect(Collectors.joining());
    return SAFE.matcher(words).matches()
            && !ENGINE.matcher(words).matches()
            && !USED.contains(words)
        ? words
        : "My" + (words.isEmpty() ? role : words);
  }
}
