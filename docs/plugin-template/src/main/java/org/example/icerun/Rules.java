package org.example.icerun;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Jitter;
import dogwatch.sim.engine.Play;
import dogwatch.sim.engine.Result;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Seat;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.StopReason;
import dogwatch.sim.engine.Ticks;
import dogwatch.sim.engine.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.example.icerun.View.Kind;
import org.example.icerun.View.Lump;

/** One match. It has no clock and draws only on the given {@link Rng}, so the same moves always give the same result. */
final class Rules implements Play<Action, View> {
    static final double ROCK_REACH = 0.07;

    private static final double TUG_SPEED = 1.8;
    private static final double EDGE = 0.09;
    private static final double WANDER_SECONDS = 0.4;
    private static final double PARTIAL_SHARE = 0.7;
    private static final double SCRAPED_HULL = -3;

    private final Setup<Options> setup;
    private final Options options;
    private final Jitter wander;
    private final List<Lump> lumps = new ArrayList<>();
    private Rng ring;
    private double aim = 0.5;
    private double tug = 0.5;
    private int tick;
    private int ice;
    private int missed;
    private int hits;

    Rules(Setup<Options> setup, Rng rng) {
        this.setup = setup;
        options = setup.options();
        ring = rng.split("ring");
        wander = new Jitter(handicap(ModifierType.GLITCH), WANDER_SECONDS, rng.split("wander"));
    }

    @Override
    public Verdict act(Seat seat, Action action) {
        if (action instanceof Action.Steer steer && Numbers.inRange(steer.to(), 0, 1)) {
            aim = steer.to();
            return Verdict.accept();
        }
        return Verdict.refuse("refused.off_the_board");
    }

    @Override
    public void tick() {
        wander.tick();
        double stride = TUG_SPEED * (1 - handicap(ModifierType.LOW_POWER)) * Ticks.SECONDS;
        tug += Numbers.clamp(Numbers.clamp(aim + wander.value(), EDGE, 1 - EDGE) - tug, -stride, stride);
        drop();
        double fall = fallSpeed() * Ticks.SECONDS;
        for (Lump lump : List.copyOf(lumps)) {
            boolean arrives = lump.y() < View.SCOOP_LINE && lump.y() + fall >= View.SCOOP_LINE;
            if ((arrives && meetsTug(lump)) || lump.y() + fall > 1) {
                lumps.remove(lump);
            }
        }
        lumps.replaceAll(lump -> lump.lower(fall));
        tick++;
    }

    private void drop() {
        int gap = Ticks.of(options.gapSeconds());
        if (tick % gap == 0) {
            lumps.add(new Lump(tick, Kind.ICE, ring.between(EDGE, 1 - EDGE), 0));
        } else if (tick % gap == gap / 2 && ring.chance(options.rockChance())) {
            lumps.add(new Lump(tick, Kind.ROCK, ring.between(EDGE, 1 - EDGE), 0));
        }
    }

    /** Counts the catch, miss or hit. */
    private boolean meetsTug(Lump lump) {
        boolean met = Math.abs(lump.x() - tug) <= (lump.kind() == Kind.ICE ? reach() : ROCK_REACH);
        if (lump.kind() == Kind.ROCK) {
            hits += met ? 1 : 0;
        } else if (met) {
            ice++;
        } else {
            missed++;
        }
        return met;
    }

    @Override
    public View view(Seat seat) {
        List<Lump> seen = lumps.stream()
                .map(lump -> jammed(lump) ? lump.as(Kind.UNKNOWN) : lump)
                .toList();
        return new View(tug, reach(), fallSpeed(), seen, ice, options.iceNeeded(), hits);
    }

    @Override
    public Optional<Result> result() {
        if (hits >= View.HITS_TO_WRECK) {
            return Optional.of(Result.graded(Outcome.FAILURE, filled(), Message.of("reason.wrecked", ice)));
        }
        if (ice < options.iceNeeded()) {
            return Optional.empty();
        }
        double quality = (double) ice / (ice + missed) - (double) hits / View.HITS_TO_WRECK;
        return Optional.of(Result.graded(Outcome.SUCCESS, quality, Message.of("reason.full", missed, hits)));
    }

    @Override
    public Result stop(StopReason why) {
        if (why == StopReason.ABORT) {
            return Result.aborted();
        }
        int enough = (int) Math.ceil(PARTIAL_SHARE * options.iceNeeded());
        if (ice < enough) {
            return Result.graded(Outcome.FAILURE, filled(), Message.of("reason.dry", ice, enough));
        }
        return Result.graded(Outcome.PARTIAL, filled(), Message.of("reason.part_full", ice, options.iceNeeded()))
                .with(SideEffect.adjust(SystemId.HULL, SCRAPED_HULL, "Too long in the ring"));
    }

    @Override
    public void digest(Digest out) {
        out.add(tick).add(aim).add(tug).add(ice).add(missed).add(hits);
        lumps.forEach(lump -> out.add(lump.kind()).add(lump.x()).add(lump.y()));
        ring.digest(out);
        wander.digest(out);
    }

    /** The secrets are what is still to fall, and what the jamming hides. */
    @Override
    public boolean redealSecrets(Seat seat, Rng rng) {
        ring = rng.split("ring");
        lumps.replaceAll(lump -> jammed(lump) ? lump.as(rng.pick(List.of(Kind.ICE, Kind.ROCK))) : lump);
        return true;
    }

    private boolean jammed(Lump lump) {
        return lump.y() < handicap(ModifierType.JAMMING);
    }

    private double reach() {
        return options.reach() * (1 - handicap(ModifierType.DAMAGE));
    }

    private double fallSpeed() {
        return options.fallSpeed() * (1 + handicap(ModifierType.STRESS));
    }

    private double filled() {
        return (double) ice / options.iceNeeded();
    }

    private double handicap(ModifierType type) {
        return Handicap.of(type, setup.intensity(type));
    }
}
