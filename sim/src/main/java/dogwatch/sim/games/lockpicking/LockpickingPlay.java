package dogwatch.sim.games.lockpicking;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One lock being picked. */
final class LockpickingPlay implements Play<LockpickingAction, LockpickingView> {
    /** The score falls by as much for a try as for this many points of bending. */
    private static final double POINTS_PER_TRY = 2;

    private static final int NEAR_MISS_POINTS = 6;

    private final LockpickingOptions options;
    private final List<LockpickingView.Tried> tries = new ArrayList<>();
    private final Rng rng;
    private ClipShape code;
    private ClipShape clip;
    private int wear;
    private int bentInAll;
    private int clipsUsed;
    private int snaps;
    private int careless;
    private int idleTicks;
    private boolean open;

    LockpickingPlay(LockpickingOptions options, Rng rng) {
        this.options = options;
        this.rng = rng;
        clip = ClipShape.straight(options.pins());
        code = deal(rng);
    }

    /** Picks the lock's code. It is never the straight clip, which would open it for nothing. */
    private ClipShape deal(Rng rng) {
        return Stream.generate(() -> ClipShape.random(options.pins(), rng))
                .filter(clipShape -> !clipShape.equals(ClipShape.straight(options.pins())))
                .findFirst()
                .orElseThrow();
    }

    @Override
    @Exhaustive(value = LockpickingAction.class, otherwise = LockpickingAction.NewClip.class)
    public Verdict act(Seat seat, LockpickingAction action) {
        LockpickingView now = view(seat);
        if (action instanceof LockpickingAction.Try attempt) {
            if (!attempt.bend().fits(options.pins())) {
                return Verdict.refuse("refused.shape");
            } else if (now.tried(attempt.bend())) {
                return Verdict.refuse("refused.tried");
            }
            careless += now.wouldBeCareless(attempt.bend()) ? 1 : 0;
            tryShape(attempt.bend(), jammed() || now.wouldSnap(attempt.bend()));
        } else if (now.canChangeClip()) {
            discardClip();
        } else {
            return Verdict.refuse(wear == 0 ? "refused.straight" : "refused.last_clip");
        }
        idleTicks = 0;
        return Verdict.accept();
    }

    private void tryShape(ClipShape clipShape, boolean snapping) {
        if (snapping) {
            snaps++;
            discardClip();
            return;
        }
        wear += clip.costTo(clipShape);
        bentInAll += clip.costTo(clipShape);
        clip = clipShape;
        if (guarded() && clipShape.equals(code)) {
            slipAway();
        }
        tries.add(new LockpickingView.Tried(clipShape, TryResult.of(code.values(), clipShape.values())));
        open = clipShape.equals(code);
    }

    /** Answers a lucky guess by changing to another code that fits all the notes, if one is left. */
    private void slipAway() {
        List<ClipShape> others = ClipShape.all(options.pins()).stream()
                .filter(other -> !other.equals(code) && !other.equals(ClipShape.straight(options.pins())))
                .filter(other -> tries.stream().allMatch(tried -> tried.allows(other)))
                .toList();
        if (!others.isEmpty()) {
            code = rng.pick(others);
        }
    }

    private void discardClip() {
        clipsUsed++;
        wear = 0;
        clip = ClipShape.straight(options.pins());
    }

    @Override
    public void tick() {
        idleTicks++;
    }

    @Override
    public LockpickingView view(Seat seat) {
        return new LockpickingView(
                clip,
                wear,
                options.strength(),
                options.clips() - clipsUsed,
                clipsUsed,
                snaps,
                options.carelessToJam(),
                careless,
                List.copyOf(tries),
                open,
                over() ? code : null,
                open ? options.contents() : List.of());
    }

    private boolean over() {
        return open || jammed() || outOfClips();
    }

    private boolean guarded() {
        return options.carelessToJam() > 0;
    }

    private boolean jammed() {
        return guarded() && careless == options.carelessToJam();
    }

    private boolean outOfClips() {
        return clipsUsed == options.clips();
    }

    @Override
    public Optional<Result> result() {
        if (open) {
            return Optional.of(opened());
        } else if (jammed()) {
            return Optional.of(failed("result.jammed"));
        } else if (outOfClips()) {
            return Optional.of(failed("result.no_clips"));
        }
        return idleTicks >= Ticks.of(options.idleSeconds()) ? Optional.of(failed("result.idle")) : Optional.empty();
    }

    private Result opened() {
        double effort = (bentInAll + POINTS_PER_TRY * (tries.size() - 1)) / options.strength();
        if (clipsUsed == 0) {
            return Result.graded(
                    Outcome.SUCCESS, 1 - effort / 2, Message.of("result.one_clip", tries.size(), bentInAll));
        }
        Result result = Result.graded(
                Outcome.PARTIAL, 1 / effort / clipsUsed, Message.of("result.more_clips", tries.size(), clipsUsed + 1));
        int over = bentInAll - options.strength();
        return over > 0 && over <= NEAR_MISS_POINTS
                ? result.withNearMiss(Message.of("result.near_one_clip", over))
                : result;
    }

    private Result failed(String reasonKey) {
        int best =
                tries.stream().mapToInt(tried -> tried.answer().exact()).max().orElse(0);
        Result result = Result.graded(Outcome.FAILURE, (double) best / options.pins(), Message.of(reasonKey));
        return best == options.pins() - 1 ? result.withNearMiss(Message.of("result.near_open")) : result;
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : failed("result.idle");
    }

    @Override
    public void digest(Digest out) {
        code.digest(out);
        clip.digest(out);
        tries.forEach(tried -> tried.bend().digest(out));
        out.add(wear).add(bentInAll).add(clipsUsed).add(snaps).add(idleTicks).add(open);
        if (guarded()) {
            out.add(careless);
            rng.digest(out);
        }
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng fresh) {
        if (over()) {
            return false;
        }
        code = deal(fresh);
        return true;
    }
}
