package dogwatch.sim.games.liarsdice;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.LoungePlayer;
import java.util.List;
import java.util.function.Function;

/** Matches for the tests to sit at. */
final class Tables {
    static final LiarsDiceGame GAME = new LiarsDiceGame();
    static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    private Tables() {}

    /** Nobody moves by themselves, so a test can play every seat. */
    static Match<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView> still(long seed, LoungePlayer patron) {
        return seated(3, seed, patron, Skill.IDLE);
    }

    static Match<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView> seated(
            int difficulty, long seed, LoungePlayer patron, Skill crew) {
        Setup<LiarsDiceOptions> usual = Setup.of(
                GAME,
                MiniGameContext.practice(GAME.info().definition(), difficulty, List.of()),
                seed,
                Player.HUMAN,
                crew);
        LiarsDiceOptions options = GAME.options(difficulty, new ActivityInput.Lounge(List.of(patron), List.of()));
        return Match.start(GAME, new Setup<>(usual.context(), seed, usual.rulesVersion(), usual.seats(), options));
    }

    /** Plays the first seat to the end by a rule, with an ante of up to 5, and gives its last view. */
    static LiarsDiceView play(
            Match<LiarsDiceOptions, LiarsDiceAction, LiarsDiceView> match,
            Function<LiarsDiceView, LiarsDiceAction> rule) {
        while (!match.over()) {
            LiarsDiceView view = match.view(Seat.FIRST);
            if (view.toMove()) {
                boolean ante = view.phase() == LiarsDiceView.Phase.ANTE;
                LiarsDiceAction move =
                        ante ? new LiarsDiceAction.Ante(Math.min(5, view.mostCredits())) : rule.apply(view);
                assertThat(match.act(Seat.FIRST, move).accepted()).isTrue();
            }
            match.step();
        }
        return match.view(Seat.FIRST);
    }

    static LiarsDiceAction leastRaise(LiarsDiceView view) {
        return view.leastBid().quantity() > view.dice()
                ? new LiarsDiceAction.Challenge()
                : new LiarsDiceAction.Raise(view.leastBid(), view.leastCredits());
    }
}
