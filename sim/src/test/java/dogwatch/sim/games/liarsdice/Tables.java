package dogwatch.sim.games.liarsdice;

import static org.assertj.core.api.Assertions.assertThat;

import dogwatch.sim.contract.MiniGameContext;
import dogwatch.sim.deck.Outing;
import dogwatch.sim.deck.Patron;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import java.util.List;
import java.util.function.Function;

/** Matches for the tests to sit at. */
final class Tables {
    static final LiarsDice GAME = new LiarsDice();
    static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    private Tables() {}

    /** Nobody moves by themselves, so a test can play every seat. */
    static Match<DiceOptions, DiceAction, DiceView> still(long seed, Patron patron) {
        return seated(seed, patron, Skill.IDLE);
    }

    static Match<DiceOptions, DiceAction, DiceView> seated(long seed, Patron patron, Skill crew) {
        Setup<DiceOptions> usual = Setup.of(
                GAME, MiniGameContext.practice(GAME.info().definition(), 3, List.of()), seed, Player.HUMAN, crew);
        DiceOptions options = GAME.options(3, new Outing.Evening(List.of(patron), List.of()));
        return Match.start(GAME, new Setup<>(usual.context(), seed, usual.rulesVersion(), usual.seats(), options));
    }

    /** Plays the first seat to the end by a rule, with an ante of up to 5, and gives its last view. */
    static DiceView play(Match<DiceOptions, DiceAction, DiceView> match, Function<DiceView, DiceAction> rule) {
        while (!match.over()) {
            DiceView view = match.view(Seat.FIRST);
            if (view.toMove()) {
                boolean ante = view.phase() == DiceView.Phase.ANTE;
                DiceAction move = ante ? new DiceAction.Ante(Math.min(5, view.mostCredits())) : rule.apply(view);
                assertThat(match.act(Seat.FIRST, move).accepted()).isTrue();
            }
            match.step();
        }
        return match.view(Seat.FIRST);
    }

    static DiceAction leastRaise(DiceView view) {
        return view.leastBid().quantity() > view.dice()
                ? new DiceAction.Challenge()
                : new DiceAction.Raise(view.leastBid(), view.leastCredits());
    }
}
