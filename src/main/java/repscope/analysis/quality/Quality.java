package repscope.analysis.quality;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The figures of a run that a mean over all clients would hide.
 *
 * @param worstClient the client that was sent most in one second, or the empty text if there was
 *     none
 * @param worstSecondEnd the last tick of that second
 * @param starvedShare the share of all candidates that the link had no room for
 * @param cellMoves how many times per tick an actor entered or left a cell
 * @param saturatedClient a client that had starved actors in more than a quarter of its ticks, if
 *     any
 * @param classes those of which anything was sent, most bytes first
 */
public record Quality(
    double worstClientBytesPerSecond,
    String worstClient,
    int worstSecondEnd,
    double starvedShare,
    double cellMoves,
    @Nullable String saturatedClient,
    List<OfClass> classes) {
  public static final Quality NONE = new Quality(0, "", 0, 0, 0, null, List.of());

  /**
   * The last two are 95th percentiles over ticks, clients and live copies.
   *
   * @param bytesPerSecond the mean for one client
   */
  public record OfClass(
      String name, double bytesPerSecond, double placeError, double updateAgeMs) {}

  /** The class's figures, which are 0 if none of it was sent. */
  public OfClass ofClass(String name) {
    return classes.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElse(new OfClass(name, 0, 0, 0));
  }
}
