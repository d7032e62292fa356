package dogwatch.sim.games.hunting;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import dogwatch.sim.games.hunting.HuntingView.End;
import dogwatch.sim.games.hunting.HuntingView.Stage;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One hunt: chase, offer and shot, round after round, until the quarry is down or gone. */
final class HuntingPlay implements Play<HuntingAction, HuntingView> {
    private static final int SHOT_TICKS = Ticks.of(1.1);
    private static final double BREATHER_SECONDS = 0.6;

    private final HuntingOptions options;
    private final QuarryState quarryState;
    private final Chase chase;
    private Stage stage = Stage.CHASE;
    private int ticksInStage;
    private int fired;
    private HuntingView.@Nullable Shot lastShot;
    private @Nullable End end;

    HuntingPlay(HuntingOptions options, Rng rng) {
        this.options = options;
        quarryState = new QuarryState(options, rng);
        chase = new Chase(options, quarryState);
    }

    @Override
    @Exhaustive(value = HuntingAction.class, otherwise = HuntingAction.GiveUp.class)
    public Verdict act(Seat seat, HuntingAction action) {
        if (action instanceof HuntingAction.Steer steer) {
            return provided(
                    Numbers.inRange(steer.x(), 0, HuntingView.WIDTH), "out_of_view", () -> chase.steer(steer.x()));
        }
        if (action instanceof HuntingAction.Push push) {
            return provided(Numbers.inRange(push.share(), -1, 1), "too_fast", () -> chase.push(push.share()));
        }
        if (action instanceof HuntingAction.Fire) {
            return provided(stage == Stage.AIM, "not_aiming", this::fire);
        }
        return provided(
                stage == Stage.OFFER,
                "no_shot",
                action instanceof HuntingAction.TakeAim ? () -> enter(Stage.AIM) : () -> finish(End.GAVE_UP));
    }

    private static Verdict provided(boolean allowed, String refusal, Runnable deed) {
        if (!allowed) {
            return Verdict.refuse("hunting.refused." + refusal);
        }
        deed.run();
        return Verdict.accept();
    }

    private void fire() {
        double offset = sights().offset();
        double astray = Math.abs(offset) / options.chance();
        lastShot = new HuntingView.Shot(offset, astray > 1 ? 0 : damage(astray));
        fired++;
        quarryState.hurt(lastShot.damage());
        chase.startle();
        if (quarryState.down()) {
            finish(End.DOWN);
        } else if (fired == options.rounds()) {
            finish(End.NO_AMMUNITION);
        } else {
            enter(Stage.SHOT);
        }
    }

    /** Returns a hit's damage. {@code astray} runs from 0 at the middle of the bullseye to 1 at its rim. */
    private int damage(double astray) {
        return (int) Math.max(
                1,
                Math.round(options.weapon().damage()
                        * Numbers.lerp(1, options.handling().graze(), astray)));
    }

    /** Returns the state of the sights, which start from the opposite end for each shot. */
    private HuntingView.Sights sights() {
        // Use an even number of ticks, so that one tick falls on the exact middle.
        int crossing = 2 * Ticks.of(options.terrain().sweepSeconds() / 2);
        int swept = stage == Stage.AIM ? ticksInStage : 0;
        int way = (swept / crossing + fired) % 2 == 0 ? 1 : -1;
        return new HuntingView.Sights(
                way * (2.0 * (swept % crossing) / crossing - 1), way * 2 / Ticks.toSeconds(crossing));
    }

    @Override
    public void tick() {
        ticksInStage++;
        if (stage == Stage.CHASE) {
            run();
        } else if (stage == Stage.OFFER && secondsLeft() <= 0) {
            finish(End.NO_ANSWER);
        } else if ((stage == Stage.AIM && secondsLeft() <= 0) || (stage == Stage.SHOT && ticksInStage >= SHOT_TICKS)) {
            quarryState.halt(BREATHER_SECONDS);
            chase.resume();
            enter(Stage.CHASE);
        }
    }

    private void run() {
        chase.run();
        HuntingView.Meters meters = chase.meters();
        if (meters.lose() >= 1) {
            finish(End.LOST);
        } else if (meters.spook() >= 1) {
            finish(End.SPOOKED);
        } else if (meters.shot() >= 1) {
            enter(Stage.OFFER);
        }
    }

    private double secondsLeft() {
        double allowed = switch (stage) {
            case OFFER -> options.handling().offerSeconds();
            case AIM -> options.handling().aimSeconds();
            case CHASE, SHOT, OVER -> 0;
        };
        return Math.max(0, allowed - Ticks.toSeconds(ticksInStage));
    }

    private void enter(Stage next) {
        stage = next;
        ticksInStage = 0;
    }

    private void finish(End why) {
        end = why;
        enter(Stage.OVER);
    }

    @Override
    public HuntingView view(Seat seat) {
        return new HuntingView(
                stage,
                quarryState.view(),
                chase.hunter(),
                chase.pushing(),
                chase.range(),
                chase.meters(),
                gun(),
                sights(),
                secondsLeft(),
                lastShot,
                options.beast().loot(),
                end);
    }

    private HuntingView.Gun gun() {
        return new HuntingView.Gun(
                options.weapon().item(), options.chance(), damage(1), damage(0), options.rounds() - fired, fired);
    }

    private Result grade(End why) {
        return new HuntingGrader(quarryState.view(), gun(), chase.shareInRange()).grade(why);
    }

    @Override
    public Optional<Result> result() {
        return Optional.ofNullable(end).map(this::grade);
    }

    @Override
    public Result stop(StopReason why) {
        return why == StopReason.ABORT ? Result.aborted() : grade(End.OUT_OF_TIME);
    }

    @Override
    public void digest(Digest out) {
        out.add(stage).add(ticksInStage).add(fired);
        quarryState.digest(out);
        chase.digest(out);
    }

    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        quarryState.redeal(rng);
        return true;
    }
}
