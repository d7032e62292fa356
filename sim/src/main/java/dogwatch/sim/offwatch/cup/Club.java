package dogwatch.sim.offwatch.cup;

import java.util.List;

/** The four clubs of the Keggley Cup. A stored cup depends on their names and order, so neither may change. */
public enum Club {
    /** The crew's own club. */
    WATCHDOGS,
    /** Equal to the crew's club in every skill. Friendlies are played against them. */
    KESTRELS,
    /** Slow and heavy. */
    IRONSIDES,
    /** Fast and frail. */
    COMETS;

    public static final int SKATERS = 5;

    public List<Skater> roster() {
        return switch (this) {
            case WATCHDOGS ->
                List.of(
                        new Skater("Lindqvist", Skater.Role.FORWARD, 9, 3, 3),
                        new Skater("Tanaka", Skater.Role.FORWARD, 7, 4, 4),
                        new Skater("Moreau", Skater.Role.DEFENCE, 5, 7, 4),
                        new Skater("Adeyemi", Skater.Role.DEFENCE, 4, 9, 4),
                        new Skater("Okafor", Skater.Role.ENFORCER, 4, 6, 9));
            case KESTRELS ->
                List.of(
                        new Skater("Varga", Skater.Role.FORWARD, 9, 3, 3),
                        new Skater("Quill", Skater.Role.FORWARD, 7, 4, 4),
                        new Skater("Haddad", Skater.Role.DEFENCE, 5, 7, 4),
                        new Skater("Sorley", Skater.Role.DEFENCE, 4, 9, 4),
                        new Skater("Brandt", Skater.Role.ENFORCER, 4, 6, 9));
            case IRONSIDES ->
                List.of(
                        new Skater("Pike", Skater.Role.FORWARD, 7, 4, 5),
                        new Skater("Osei", Skater.Role.DEFENCE, 6, 7, 5),
                        new Skater("Rusk", Skater.Role.DEFENCE, 4, 9, 5),
                        new Skater("Dunmore", Skater.Role.ENFORCER, 4, 6, 8),
                        new Skater("Kovac", Skater.Role.ENFORCER, 3, 8, 9));
            case COMETS ->
                List.of(
                        new Skater("Ferro", Skater.Role.FORWARD, 9, 2, 2),
                        new Skater("Nakai", Skater.Role.FORWARD, 9, 3, 1),
                        new Skater("Ilves", Skater.Role.FORWARD, 8, 3, 3),
                        new Skater("Duarte", Skater.Role.DEFENCE, 6, 7, 3),
                        new Skater("Mbeki", Skater.Role.ENFORCER, 5, 5, 7));
        };
    }

    /** Returns the goalie's name. All goalies play alike, so they have no skills. */
    public String goalie() {
        return switch (this) {
            case WATCHDOGS -> "Castellan";
            case KESTRELS -> "Wren";
            case IRONSIDES -> "Holt";
            case COMETS -> "Sabo";
        };
    }
}
