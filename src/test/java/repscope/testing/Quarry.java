package repscope.testing;

/** A scene with enough actors for the panels to group them by class. */
public final class Quarry {
  public static final String SCENE =
      """
        {"version": 1, "name": "Quarry",
         "graph": {"nodes": [{"name": "All", "type": "actorList"}], "routes": [{"to": ["All"]}]},
         "classes": {"Ore": {}, "Stone": {}},
         "crowds": {
           "clients": [{"name": "Bot", "count": 1, "area": [[0, 0], [10, 10]]}],
           "actors": [
             {"name": "Gem", "count": 30, "class": "Ore", "area": [[0, 0], [900, 900]]},
             {"name": "Rock", "count": 120, "class": "Stone", "area": [[0, 0], [900, 900]]}]}}
        """;

  private Quarry() {}
}
