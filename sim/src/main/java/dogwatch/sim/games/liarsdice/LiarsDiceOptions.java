package dogwatch.sim.games.liarsdice;

import dogwatch.sim.contract.Difficulty;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.List;

/**
 * The settings of a match of liar's dice.
 *
 * @param patrons the first person, then any second person
 * @param tempers the play style of each {@link Opponent}, in their order
 * @param limit the most that one player can put into one pot
 * @param blur the spread of the crew's errors in judging a chance
 * @param foresight how closely the crew read bids, and the share of moves in which they weigh the next player's answer
 * @param tellOnBluff how often one of the crew shows their tell with a bluff
 * @param tellOnTruth how often they show it with an honest bid
 */
public record LiarsDiceOptions(
        List<LoungePlayer> patrons,
        List<PlayStyle> tempers,
        int rounds,
        int mostAnte,
        int mostRaise,
        int limit,
        double blur,
        double foresight,
        double tellOnBluff,
        double tellOnTruth,
        int idleSeconds) {
    private static final int ROUNDS = 3;
    private static final int MOST_ROUNDS = 10;
    private static final int MOST_ANTE = 10;
    private static final int MOST_RAISE = 3;
    private static final int LIMIT = 30;
    private static final int IDLE_SECONDS = 180;
    private static final List<Double> BLUR = List.of(0.45, 0.3, 0.1, 0.05, 0.0);
    private static final List<Double> FORESIGHT = List.of(0.0, 0.0, 0.0, 0.5, 1.0);
    private static final List<Double> HARDENING = List.of(0.0, 0.0, 0.0, 0.4, 0.75);
    private static final List<Double> TELL_ON_BLUFF = List.of(0.95, 0.9, 0.8, 0.7, 0.55);
    private static final List<Double> TELL_ON_TRUTH = List.of(0.0, 0.04, 0.08, 0.1, 0.15);
    private static final List<PlayStyle> TEMPERS = List.of(
            new PlayStyle(0.65, 0.03, 0, 0.15, 0.3),
            new PlayStyle(0.3, 0.2, 0.15, 0.3, 0.2),
            new PlayStyle(0.55, 0.5, 0.03, 0.9, 0),
            new PlayStyle(0.9, 0.12, 0, 0, 1));

    public LiarsDiceOptions {
        patrons = List.copyOf(patrons);
        tempers = List.copyOf(tempers);
        Numbers.require("patrons", patrons.size(), 1, 2);
        Numbers.require("tempers", tempers.size(), TEMPERS.size(), TEMPERS.size());
        Numbers.require("rounds", rounds, 1, MOST_ROUNDS);
        Numbers.require("limit", limit, 1, LoungePlayer.MOST_PURSE);
        Numbers.require("most_ante", mostAnte, 1, limit);
        Numbers.require("most_raise", mostRaise, 1, limit);
        Numbers.require("blur", blur, 0, 1);
        Numbers.require("foresight", foresight, 0, 1);
        Numbers.require("tell_on_bluff", tellOnBluff, 0, 1);
        Numbers.require("tell_on_truth", tellOnTruth, 0, 1);
        Numbers.require("idle_seconds", idleSeconds, 1, IDLE_SECONDS);
    }

    static LiarsDiceOptions of(int difficulty, List<LoungePlayer> patrons) {
        int level = Difficulty.index(difficulty);
        return new LiarsDiceOptions(
                patrons,
                TEMPERS.stream()
                        .map(temper -> temper.hardened(HARDENING.get(level)))
                        .toList(),
                ROUNDS,
                MOST_ANTE,
                MOST_RAISE,
                LIMIT,
                BLUR.get(level),
                FORESIGHT.get(level),
                TELL_ON_BLUFF.get(level),
                TELL_ON_TRUTH.get(level),
                IDLE_SECONDS);
    }
}
