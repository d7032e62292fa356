package dogwatch.sim.games.halfcourt;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.CommonResults;
import java.util.List;
import java.util.Optional;

/** One match: which moves are allowed, and when it is over. */
final class HalfCourtPlay implements Play<HalfCourtAction, HalfCourtView> {
    private final HalfCourtOptions options;
    private final List<SeatControl> charges;
    private final BallRules ballRules;
    private int ticks;
    private int lastMove;
    private boolean deserted;

    HalfCourtPlay(HalfCourtOptions options, boolean pair, Rng rng) {
        this.options = options;
        charges = SeatControl.of(pair);
        ballRules = new BallRules(options, rng);
    }

    @Override
    @Exhaustive(value = HalfCourtAction.class, otherwise = HalfCourtAction.PullDown.class)
    public Verdict act(Seat seat, HalfCourtAction action) {
        HalfCourtView view = view(seat);
        Verdict verdict;
        if (action instanceof HalfCourtAction.Begin begin) {
            verdict = begin(seat, begin.target());
        } else if (action instanceof HalfCourtAction.Make make) {
            verdict = make(view, make.move());
        } else {
            verdict = endShot(view, action instanceof HalfCourtAction.Release);
        }
        lastMove = verdict.accepted() ? ticks : lastMove;
        return verdict;
    }

    private Verdict begin(Seat seat, int target) {
        if (ballRules.stage() != BallPhase.CHOOSING || !seat.equals(Seat.FIRST) || !Score.TARGETS.contains(target)) {
            return Verdict.refuse("refused.not_now");
        }
        ballRules.begin(target);
        return Verdict.accept();
    }

    private Verdict make(HalfCourtView view, Move move) {
        Optional<String> objection = view.refusalKey(move);
        if (objection.isPresent()) {
            return Verdict.refuse(objection.get());
        }
        ballRules.make(view.maker(move).orElseThrow(), move);
        return Verdict.accept();
    }

    private Verdict endShot(HalfCourtView view, boolean letGo) {
        if (!view.shooting() || (letGo && view.tick() - view.handler().since() < Move.TELL)) {
            return Verdict.refuse("refused.not_now");
        } else if (letGo) {
            ballRules.release();
        } else {
            ballRules.make(view.handler(), Move.STAND);
        }
        return Verdict.accept();
    }

    @Override
    public void tick() {
        ballRules.tick();
        ticks++;
        deserted = ticks - lastMove >= Ticks.of(options.idleSeconds());
        if (deserted || ticks >= Ticks.of(options.mostSeconds())) {
            ballRules.enter(BallPhase.OVER);
        }
    }

    @Override
    public HalfCourtView view(Seat seat) {
        return ballRules.view(seat, charges);
    }

    @Override
    public Optional<Result> result() {
        if (ballRules.stage() != BallPhase.OVER) {
            return Optional.empty();
        }
        return Optional.of(
                deserted || ballRules.tally().target() == 0
                        ? CommonResults.idle()
                        : ballRules.tally().judged());
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : CommonResults.idle();
    }

    @Override
    public void digest(Digest out) {
        ballRules.digest(out.add(lastMove));
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        ballRules.redeal(charges.get(seat.index()).side(), rng);
        return true;
    }
}
