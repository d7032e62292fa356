package dogwatch.sim.offwatch.cup;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Numbers;

/** One match of the cup. There are no draws, so a level score means that it has not been played. */
public record Fixture(Club home, Club away, int homeGoals, int awayGoals) {
    public Fixture {
        if (requireNonNull(home) == requireNonNull(away)) {
            throw new IllegalArgumentException(home + " cannot play themselves");
        }
        Numbers.require("home_goals", homeGoals, 0, TeamStats.MOST);
        Numbers.require("away_goals", awayGoals, 0, TeamStats.MOST);
    }

    static Fixture between(Club home, Club away) {
        return new Fixture(home, away, 0, 0);
    }

    public boolean played() {
        return homeGoals != awayGoals;
    }

    public boolean involves(Club club) {
        return home == club || away == club;
    }

    public Club opponentOf(Club club) {
        return club == home ? away : home;
    }

    public int goalsOf(Club club) {
        return club == home ? homeGoals : awayGoals;
    }

    /** Returns the winner. It is meaningful only once the match has been played. */
    public Club winner() {
        return homeGoals > awayGoals ? home : away;
    }
}
