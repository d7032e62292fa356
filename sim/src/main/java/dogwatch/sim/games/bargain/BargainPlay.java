package dogwatch.sim.games.bargain;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Message;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.deals.Deals;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.rules.FloorBuilder;
import dogwatch.sim.games.bargain.rules.RunWorld;
import dogwatch.sim.games.bargain.rules.TurnSequencer;
import dogwatch.sim.games.bargain.rules.ViewBuilder;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One run of Bargain as a match. Only actions change it, and it ignores the ship's modifiers. */
final class BargainPlay implements Play<BargainAction, BargainView> {
    /** The ticks that a bot may go without moving before its run ends. A person has no time limit. */
    private static final int COMPUTER_PATIENCE = Ticks.of(10);

    private final long seed;
    private final boolean computer;
    private final RunWorld world;
    private final TurnSequencer turnSequencer;
    private @Nullable BargainView view;
    private int stillTicks;

    BargainPlay(Setup<BargainOptions> setup, Rng rng) {
        seed = setup.seed();
        computer = setup.seats().get(0) instanceof Player.Computer;
        world = new RunWorld(setup.options(), rng, Deals::draft);
        FloorBuilder.begin(world);
        turnSequencer = new TurnSequencer(world);
    }

    @Override
    public Verdict act(Seat seat, BargainAction action) {
        Verdict verdict = turnSequencer.step(action);
        if (!(verdict instanceof Verdict.Refused)) {
            view = null;
            stillTicks = 0;
        }
        return verdict;
    }

    @Override
    public void tick() {
        if (computer) {
            stillTicks++;
        }
    }

    @Override
    public BargainView view(Seat seat) {
        if (view == null) {
            view = new ViewBuilder(world).view(seed, turnSequencer.steps());
        }
        return view;
    }

    @Override
    public Optional<Result> result() {
        return switch (world.state) {
            case VICTORY -> Optional.of(new BargainGrader(world).victory());
            case DEATH ->
                Optional.of(new BargainGrader(world)
                        .defeat(requireNonNull(world.causeOfDeath).epitaph(world.floor)));
            case PLAYING -> stillTicks < COMPUTER_PATIENCE ? Optional.empty() : Optional.of(unfinished());
        };
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : unfinished();
    }

    private Result unfinished() {
        return new BargainGrader(world).defeat(Message.of("bargain.reason.unfinished", world.floor));
    }

    @Override
    public void digest(Digest out) {
        world.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        new ViewBuilder(world).redealSecrets(rng);
        view = null;
        return true;
    }
}
