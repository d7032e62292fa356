package dogwatch.sim.games.bargain;

import dogwatch.sim.engine.Bot;
import dogwatch.sim.engine.Match;
import dogwatch.sim.engine.Player;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.bargain.model.BargainAction;
import dogwatch.sim.games.bargain.model.BargainOptions;
import dogwatch.sim.games.bargain.model.BargainView;
import dogwatch.sim.games.bargain.model.DealId;
import dogwatch.sim.games.bargain.model.RunEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/** A whole run through the match runner, which can describe itself when a test fails. */
final class Trace {
    static final BargainGame GAME = new BargainGame();

    /** A few in a plain build, and 200 under the balance profile. */
    static final int SEEDS = Integer.getInteger("balance.seeds", 20);

    static final boolean FULL = SEEDS >= 200;

    private static final int EVENTS_KEPT = 20;

    final Match<BargainOptions, BargainAction, BargainView> match;
    private final Deque<RunEvent> lastEvents = new ArrayDeque<>();
    private BargainAction lastInput;

    Trace(Setup<BargainOptions> setup) {
        match = Match.start(GAME, setup);
    }

    Trace(int difficulty, long seed) {
        this(Setup.practice(GAME, difficulty, List.of(), seed, Player.HUMAN));
    }

    static Setup<BargainOptions> setup(long seed, Player player, List<DealId> deals) {
        Setup<BargainOptions> usual = Setup.practice(GAME, 3, List.of(), seed, player);
        return new Setup<>(
                usual.context(),
                seed,
                usual.rulesVersion(),
                usual.seats(),
                usual.options().startingWith(deals));
    }

    /** A bot's next move, without its pause for thought. */
    static BargainAction next(Bot<BargainView, BargainAction> bot, BargainView view) {
        return Stream.generate(() -> bot.decide(view))
                .filter(moves -> !moves.isEmpty())
                .findFirst()
                .orElseThrow()
                .get(0);
    }

    BargainView view() {
        return match.view(Seat.FIRST);
    }

    Verdict act(BargainAction action) {
        lastInput = action;
        Verdict verdict = match.act(Seat.FIRST, action);
        if (!(verdict instanceof Verdict.Refused)) {
            lastEvents.addAll(view().events());
        }
        while (lastEvents.size() > EVENTS_KEPT) {
            lastEvents.removeFirst();
        }
        return verdict;
    }

    boolean capsHit() {
        return match.ending()
                .filter(ending -> ending.reason() == StopReason.CAP)
                .isPresent();
    }

    /** Runs the checks, and adds the repro bundle to whatever goes wrong in them. */
    void checking(Runnable checks) {
        try {
            checks.run();
        } catch (AssertionError | RuntimeException e) {
            throw new AssertionError(e.getMessage() + "\n" + bundle(), e);
        }
    }

    String bundle() {
        BargainView view = view();
        return "{seed=%d, difficulty=%d, floor_num=%d, turn=%d, phase=%s, run_state=%s, last_input=%s, pending_offer=%s, last_events=%s, digest=%s, caps_hit=%b}"
                .formatted(
                        view.seed(),
                        match.setup().context().difficulty(),
                        view.floor().number(),
                        view.turn(),
                        view.phase(),
                        view.state(),
                        lastInput,
                        view.offer() == null ? null : view.offer().offer(),
                        lastEvents,
                        match.digest(),
                        capsHit());
    }
}
