package repscope.model.scene;

import java.util.List;
import org.jspecify.annotations.Nullable;
import repscope.model.value.Area;
import repscope.model.world.LinkDef;

/**
 * Seeded generators that keep a large scene short.
 *
 * @param churn random changes while running, or null for none
 */
public record Crowds(List<OfClients> clients, List<OfActors> actors, @Nullable Churn churn) {
  public static final Crowds NONE = new Crowds(List.of(), List.of(), null);

  /**
   * For the name Bot: clients Bot1, Bot2…, whose pawns Bot1Pawn, Bot2Pawn… walk the area.
   *
   * @param teamSize players a team (BotTeam1…), who start together; 0 means no teams
   */
  public record OfClients(
      String name,
      int count,
      String pawnClass,
      Area area,
      double speed,
      int teamSize,
      LinkDef link) {}

  /**
   * For the name Rock: actors Rock1, Rock2… scattered over an area.
   *
   * @param speed units a second, each in its own direction, turning back at the area's edges
   * @param dormant the share that starts dormant, from 0 to 1
   */
  public record OfActors(
      String name,
      int count,
      String className,
      Area area,
      double speed,
      double dormant,
      boolean placed) {}

  /** Each second, this share of the awake actors that have the numeric property add 1 to it. */
  public record Churn(String property, double perSecond) {}
}
