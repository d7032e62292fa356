package dogwatch.sim.offwatch.cup;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Numbers;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A club's stats, for one match or for all that it has played.
 *
 * @param skaters in the order of its roster
 */
public record TeamStats(Club club, List<Line> skaters, int saves, int goalsAgainst) {
    /** The cap on every count. */
    static final int MOST = 999_999;

    /** One skater's stats. */
    public record Line(int goals, int fights, int fightsWon) {
        public static final Line BLANK = new Line(0, 0, 0);
        public static final Line GOAL = new Line(1, 0, 0);
        public static final Line FIGHT_WON = new Line(0, 1, 1);
        public static final Line FIGHT_LOST = new Line(0, 1, 0);

        public Line {
            Numbers.require("goals", goals, 0, MOST);
            Numbers.require("fights", fights, 0, MOST);
            Numbers.require("fights_won", fightsWon, 0, fights);
        }

        Line plus(Line more) {
            return new Line(sum(goals, more.goals), sum(fights, more.fights), sum(fightsWon, more.fightsWon));
        }
    }

    public TeamStats {
        requireNonNull(club);
        skaters = List.copyOf(skaters);
        Numbers.require("the number of skaters", skaters.size(), Club.SKATERS, Club.SKATERS);
        Numbers.require("saves", saves, 0, MOST);
        Numbers.require("goals_against", goalsAgainst, 0, MOST);
    }

    public static TeamStats blank(Club club) {
        return new TeamStats(club, Collections.nCopies(Club.SKATERS, Line.BLANK), 0, 0);
    }

    public int goals() {
        int goals = 0;
        for (Line line : skaters) {
            goals += line.goals();
        }
        return goals;
    }

    public TeamStats crediting(int skater, Line more) {
        List<Line> lines = new ArrayList<>(skaters);
        lines.set(skater, lines.get(skater).plus(more));
        return new TeamStats(club, lines, saves, goalsAgainst);
    }

    public TeamStats facing(int saved, int conceded) {
        return new TeamStats(club, skaters, sum(saves, saved), sum(goalsAgainst, conceded));
    }

    TeamStats plus(TeamStats match) {
        TeamStats total = facing(match.saves, match.goalsAgainst);
        for (int skater = 0; skater < Club.SKATERS; skater++) {
            total = total.crediting(skater, match.skaters.get(skater));
        }
        return total;
    }

    private static int sum(int one, int other) {
        return Math.min(MOST, one + other);
    }
}
