package dogwatch.sim.games.bargain;

import dogwatch.sim.contract.MiniGameDefinition;
import dogwatch.sim.contract.Venue;
import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.GameInfo;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Skill;
import dogwatch.sim.games.BuiltInGame;
import dogwatch.sim.games.bargain.bots.BargainBot;
import dogwatch.sim.games.bargain.bots.BargainMasher;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import java.util.List;

/** The holodeck's roguelike: seven floors, a deal on each, and the Sin Lord at the bottom. */
public final class BargainGame extends BuiltInGame<BargainOptions, BargainAction, BargainView> {
    public static final int MAX_STEPS_PER_RUN = 5000;

    public BargainGame() {
        super(
                new GameInfo(
                        new MiniGameDefinition(
                                "bargain",
                                "Bargain",
                                "Descend seven floors on borrowed power, and face the lender",
                                Venue.HOLODECK,
                                new MiniGameDefinition.DifficultyParams(0, 0, "Tougher enemies, shorter candles"),
                                new MiniGameDefinition.Outcomes(
                                        "The Sin Lord is slain",
                                        "Fell before the Sin Lord's throne",
                                        "Fell on the way down")),
                        1,
                        GameInfo.Pacing.TURN_BASED,
                        new GameInfo.Seats(1, 0),
                        MAX_STEPS_PER_RUN),
                BargainOptions.class,
                BargainAction.class);
    }

    @Override
    public BargainOptions options(int difficulty) {
        return BargainTuning.at(difficulty);
    }

    @Override
    public Play<BargainAction, BargainView> start(Setup<BargainOptions> setup, Rng rng) {
        return new BargainPlay(setup, rng);
    }

    @Override
    public Bot<BargainView, BargainAction> bot(Skill skill, Rng rng) {
        return skill == Skill.RANDOM ? new BargainMasher(skill.profile(), rng) : new BargainBot(skill.profile(), rng);
    }

    /** Returns actions that stay invalid whatever happens in the turns that the earlier ones waste. */
    @Override
    public List<BargainAction> illegalActions(BargainView view) {
        return List.of(
                new BargainAction.Move(0, 0),
                new BargainAction.Move(2, 0),
                new BargainAction.Attack(0, 0),
                new BargainAction.DealChoose("charity"));
    }
}
