package dogwatch.sim.offwatch.cup;

import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Decides a match that the crew are not in, shot by shot, from the clubs' skills and their stats so far. */
final class SimulatedFixtures {
    private static final int CHANCES = 36;
    private static final int MOST_FIGHTS = 3;
    private static final double FIGHT_CHANCE = 0.4;

    /** Saves and goals conceded added to every goalie's record, so that one match does not skew their save rate. */
    private static final double USUAL_SAVES = 45;

    private static final double USUAL_CONCEDED = 15;

    private final List<TeamStats> records;
    private final List<TeamStats> sheets;
    private final Rng rng;

    private SimulatedFixtures(TeamStats home, TeamStats away, Rng rng) {
        records = List.of(home, away);
        sheets = new ArrayList<>(List.of(TeamStats.blank(home.club()), TeamStats.blank(away.club())));
        this.rng = rng;
    }

    /** Simulates a match, which is never drawn, and returns the two clubs' stats for it. */
    static List<TeamStats> play(TeamStats homeRecord, TeamStats awayRecord, Rng rng) {
        SimulatedFixtures match = new SimulatedFixtures(homeRecord, awayRecord, rng);
        for (int fight = 0; fight < MOST_FIGHTS; fight++) {
            if (rng.chance(FIGHT_CHANCE)) {
                match.fight();
            }
        }
        for (int chance = 0;
                chance < CHANCES
                        || match.sheets.get(0).goals() == match.sheets.get(1).goals();
                chance++) {
            match.shoot();
        }
        return List.copyOf(match.sheets);
    }

    private void fight() {
        List<Integer> fighters = List.of(skaterBy(0, Skater::hitting), skaterBy(1, Skater::hitting));
        int winner = drawn(List.of(
                roster(0).get(fighters.get(0)).toughness(),
                roster(1).get(fighters.get(1)).toughness()));
        credit(winner, fighters.get(winner), TeamStats.Line.FIGHT_WON);
        credit(1 - winner, fighters.get(1 - winner), TeamStats.Line.FIGHT_LOST);
    }

    private void shoot() {
        int side = drawn(List.of(strength(0), strength(1)));
        TeamStats goalie = records.get(1 - side);
        boolean scores = rng.chance((goalie.goalsAgainst() + USUAL_CONCEDED)
                / (goalie.goalsAgainst() + USUAL_CONCEDED + goalie.saves() + USUAL_SAVES));
        sheets.set(1 - side, sheets.get(1 - side).facing(scores ? 0 : 1, scores ? 1 : 0));
        if (scores) {
            credit(side, skaterBy(side, Skater::skating), TeamStats.Line.GOAL);
        }
    }

    private void credit(int side, int skater, TeamStats.Line line) {
        sheets.set(side, sheets.get(side).crediting(skater, line));
    }

    /** Returns the sum of a side's skills, with skating counted double. */
    private int strength(int side) {
        return roster(side).stream()
                .mapToInt(skater -> 2 * skater.skating() + skater.hitting() + skater.toughness())
                .sum();
    }

    private List<Skater> roster(int side) {
        return records.get(side).club().roster();
    }

    private int skaterBy(int side, Function<Skater, Integer> skill) {
        return drawn(roster(side).stream().map(skill).toList());
    }

    /** Picks a random index, weighted by the square of each value. */
    private int drawn(List<Integer> weights) {
        int left =
                rng.nextInt(weights.stream().mapToInt(weight -> weight * weight).sum());
        int place = -1;
        while (left >= 0) {
            place++;
            left -= weights.get(place) * weights.get(place);
        }
        return place;
    }
}
