package dogwatch.sim.games.fishing;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Vec;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.fishing.FishingView.Stage;
import dogwatch.sim.games.fishing.FishingView.State;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** One trip: a few casts into one course, until a big fish is landed or the casts or hooks run out. */
final class FishingPlay implements Play<FishingAction, FishingView> {
    /** How far beyond the view a thing can lie and still reach into it. */
    private static final double FRINGE = 150;

    private static final double RODS_APART = 340;

    private final FishingOptions options;
    private final Course course;
    private final DepthScroll depthScroll;
    private final List<FishingLine> lines;
    private Rng luck;
    private int tick;
    private int castsMade;
    private double deepest;
    /** The share of the time at the bottom that was left when a big fish last bit. */
    private double promptness;

    private @Nullable Result result;

    FishingPlay(Setup<FishingOptions> setup, Rng rng) {
        options = setup.options();
        int anglers = setup.seats().size();
        Numbers.require("anglers", anglers, 1, FishingGame.MOST_ANGLERS);
        course = CourseBuilder.lay(options, anglers, rng);
        luck = rng.split("snags");
        depthScroll = new DepthScroll(options);
        double first = (FishingView.WIDTH - RODS_APART * (anglers - 1)) / 2;
        lines = IntStream.range(0, anglers)
                .mapToObj(seat -> new FishingLine(options, first + seat * RODS_APART))
                .toList();
        rig();
    }

    /** Readies the lines for a cast. Whoever still has a hook keeps it, and spares go in seat order. */
    private void rig() {
        for (FishingLine line : lines) {
            line.rig(hooksLeft() > lines.stream().filter(FishingLine::hasHook).count());
        }
    }

    private int hooksLeft() {
        return options.hooks() - lines.stream().mapToInt(FishingLine::hooksLost).sum();
    }

    @Override
    @Exhaustive(value = FishingAction.class, otherwise = FishingAction.PackUp.class)
    public Verdict act(Seat seat, FishingAction action) {
        FishingLine line = lines.get(seat.index());
        if (action instanceof FishingAction.Steer steer) {
            if (!Numbers.inRange(steer.x(), 0, FishingView.WIDTH)
                    || !Numbers.inRange(steer.y(), 0, FishingView.HEIGHT)) {
                return Verdict.refuse("fishing.refused.out_of_view");
            }
            line.steer(new Vec(steer.x(), steer.y()));
        } else if (action instanceof FishingAction.Push push) {
            if (!Numbers.inRange(push.x(), -1, 1) || !Numbers.inRange(push.y(), -1, 1)) {
                return Verdict.refuse("fishing.refused.too_fast");
            }
            line.push(new Vec(push.x(), push.y()));
        } else if (depthScroll.stage() != Stage.READY) {
            return Verdict.refuse("fishing.refused.lines_out");
        } else if (action instanceof FishingAction.Cast) {
            cast();
        } else {
            result = grade(FishingGrader.End.PACKED_UP);
        }
        return Verdict.accept();
    }

    private void cast() {
        castsMade++;
        course.recallGiants();
        depthScroll.sink();
        in(State.DRY).forEach(line -> line.release(State.SEEKING, depthScroll.top()));
    }

    @Override
    public void tick() {
        tick++;
        Stage before = depthScroll.stage();
        depthScroll.tick();
        for (FishingLine line : lines) {
            line.tick(depthScroll);
            if (line.state().steerable()) {
                deepest = Math.max(deepest, line.at().y());
                collide(line);
            }
        }
        course.keepGiants(in(State.SEEKING).size());
        endWaits();
        switch (depthScroll.stage()) {
            case READY -> awaitCast(before == Stage.WINDING);
            case SINKING, BOTTOM -> descend();
            case RISING -> rise(before == Stage.TURNING);
            case TURNING, WINDING -> {}
        }
    }

    private void collide(FishingLine line) {
        Vec at = line.at();
        boolean struck = course.obstacles(at.y() - FRINGE, at.y() + FRINGE, tick).stream()
                .anyMatch(obstacle -> obstacle.distanceTo(at) < FishingView.HOOK_RADIUS);
        if (struck && !line.shielded()) {
            line.snag(luck.chance(options.tackle().lossChance()));
        } else if (line.is(State.SEEKING)) {
            course.fish(at.y() - FRINGE, at.y() + FRINGE, tick).stream()
                    .filter(fish -> fish.distanceTo(at) < FishingView.HOOK_RADIUS)
                    .findFirst()
                    .ifPresent(fish -> bite(line, fish));
        } else if (at.y() <= 0) {
            line.land();
        }
    }

    private void bite(FishingLine line, Fish fish) {
        course.take(fish);
        line.bite(fish);
        if (fish.big()) {
            promptness = depthScroll.stage() == Stage.BOTTOM
                    ? depthScroll.secondsLeft() / options.patience().bottomSeconds()
                    : 1;
        }
    }

    /** Releases a waiting catch once the other hook has risen past it, and winches in one that has waited too long. */
    private void endWaits() {
        for (FishingLine waiting : in(State.WAITING)) {
            if (in(State.RISING).stream()
                    .anyMatch(rising -> rising.at().y() <= waiting.at().y())) {
                waiting.release(State.RISING, depthScroll.top());
            } else if (waiting.waitSeconds() <= 0) {
                waiting.land();
            }
        }
    }

    private void awaitCast(boolean justBack) {
        if (justBack && (landed().stream().anyMatch(Fish::big) || castsMade == options.casts())) {
            result = grade(FishingGrader.End.NO_CASTS);
        } else if (justBack && hooksLeft() == 0) {
            result = grade(FishingGrader.End.NO_HOOKS);
        } else if (justBack) {
            rig();
        } else if (depthScroll.secondsLeft() <= 0) {
            result = grade(FishingGrader.End.NOBODY_CAST);
        }
    }

    private void descend() {
        if (depthScroll.stage() == Stage.BOTTOM && depthScroll.secondsLeft() <= 0) {
            in(State.SEEKING).forEach(FishingLine::giveUp);
        }
        if (in(State.SEEKING).isEmpty()) {
            fetchCatch();
        }
    }

    private void rise(boolean justTurned) {
        if (justTurned) {
            // Skip a catch that is out of sight, as the one that the view came for may have been winched in meanwhile.
            deepestCatch()
                    .filter(line -> line.at().y() >= depthScroll.top())
                    .ifPresent(line -> line.release(State.RISING, depthScroll.top()));
        }
        if (in(State.RISING).isEmpty()) {
            fetchCatch();
        }
    }

    private void fetchCatch() {
        deepestCatch().ifPresentOrElse(line -> depthScroll.turnTo(line.at().y()), depthScroll::windIn);
    }

    private Optional<FishingLine> deepestCatch() {
        return in(State.WAITING).stream()
                .max(Comparator.comparingDouble(line -> line.at().y()));
    }

    private List<FishingLine> in(State state) {
        return lines.stream().filter(line -> line.is(state)).toList();
    }

    private List<Fish> landed() {
        return lines.stream().flatMap(line -> line.landed().stream()).toList();
    }

    private Result grade(FishingGrader.End end) {
        return new FishingGrader(options, landed(), castsMade, deepest, promptness).grade(end);
    }

    @Override
    public FishingView view(Seat seat) {
        return new FishingView(
                seat.index(),
                options.site().water(),
                options.site().floor(),
                depthScroll.stage(),
                depthScroll.top(),
                depthScroll.speed(),
                depthScroll.veil(),
                depthScroll.secondsLeft(),
                new FishingView.Supplies(hooksLeft(), options.tackle().speed(), castsMade, options.casts()),
                lines.stream().map(FishingLine::view).toList(),
                course.obstacles(highestSeen(), lowestSeen(), tick),
                course.fish(highestSeen(), lowestSeen(), tick));
    }

    private double highestSeen() {
        return depthScroll.top() - FRINGE;
    }

    private double lowestSeen() {
        return depthScroll.top() + FishingView.HEIGHT + FRINGE;
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(result);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : grade(FishingGrader.End.OUT_OF_TIME);
    }

    @Override
    public void digest(Digest out) {
        out.add(tick).add(castsMade).add(deepest).add(promptness);
        course.digest(out);
        depthScroll.digest(out);
        luck.digest(out);
        lines.forEach(line -> line.digest(out));
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        luck = rng.split("snags");
        course.redealOutside(highestSeen(), lowestSeen(), CourseBuilder.lay(options, lines.size(), rng));
        return true;
    }
}
