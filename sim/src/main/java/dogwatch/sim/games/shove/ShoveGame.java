package dogwatch.sim.games.shove;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Direction;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.SharedGame;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.offwatch.ActivityInput;
import dogwatch.sim.offwatch.ActivityYield;
import dogwatch.sim.offwatch.DeckGame;
import dogwatch.sim.offwatch.LoungePlayer;
import dogwatch.sim.offwatch.Party;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Roll, take a run-up with your X, and shove the other side's O off the board. */
public final class ShoveGame extends BuiltInGame<ShoveOptions, ShoveAction, ShoveView>
        implements DeckGame<ShoveOptions, ShoveAction, ShoveView>, SharedGame<ShoveOptions, ShoveAction, ShoveView> {
    private static final int RULES_VERSION = 1;

    /** The cap on actions. Sixty turns take 120, and the rest allows for haggling and refusals. */
    private static final int MOST_MOVES = 5000;

    public ShoveGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "dice_and_shove",
                                "Dice and Shove",
                                "Roll, take a run-up and shove their O off the board",
                                Venue.LOUNGE,
                                new MiniGameDefinition.DifficultyParams(0, 0, "A sharper opponent, who plays for more"),
                                new MiniGameDefinition.Outcomes(
                                        "Their O falls, and the pot is yours",
                                        "A draw: the wager comes back",
                                        "Your O falls, and the wager is lost")),
                        RULES_VERSION,
                        GameInfo.Pacing.TURN_BASED,
                        new GameInfo.Seats(1, 1),
                        MOST_MOVES),
                ShoveOptions.class,
                ShoveAction.class);
    }

    @Override
    public ShoveOptions options(int difficulty) {
        return ShoveOptions.of(difficulty, List.of(LoungePlayer.LOANED, LoungePlayer.LOANED));
    }

    @Override
    public ShoveOptions options(int difficulty, ActivityInput activityInput) {
        return ShoveOptions.of(difficulty, ((ActivityInput.Lounge) activityInput).patrons());
    }

    @Override
    public List<Party> parties() {
        return List.of(Party.ALONE, Party.RIVALS);
    }

    @Override
    public Play<ShoveAction, ShoveView> start(Setup<ShoveOptions> setup, Rng rng) {
        return new ShovePlay(setup.options(), Party.in(this, setup) == Party.RIVALS, rng);
    }

    @Override
    public Bot<ShoveView, ShoveAction> bot(Skill skill, Rng rng) {
        return new ShoveBot(skill, rng);
    }

    @Override
    public Class<ShoveView> viewType() {
        return ShoveView.class;
    }

    @Override
    public Result resultFor(ShoveView last, Result ofFirstSeat) {
        return last.position().won() ? ShoveGrader.grade(last, "") : ofFirstSeat;
    }

    @Override
    public ActivityYield yieldOf(ShoveView view) {
        return ActivityYield.ofCredits(
                IntStream.range(0, view.stakes().purses().size())
                        .mapToObj(seat -> view.change(new Seat(seat)))
                        .toList(),
                List.of());
    }

    @Override
    public List<ShoveAction> illegalActions(ShoveView view) {
        return List.of(
                new ShoveAction.Wager(-1),
                new ShoveAction.Wager(view.stakes().limit() + 1),
                new ShoveAction.Go(Collections.nCopies(view.roll() + 1, Direction.RIGHT)));
    }
}
