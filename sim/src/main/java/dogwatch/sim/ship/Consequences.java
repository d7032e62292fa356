package dogwatch.sim.ship;

import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemStatus;
import java.util.Collections;
import java.util.List;

/** Maps the way a task ends to changes on the ship. */
final class Consequences {
    private static final double WHOLE = 1;
    private static final double PARTIAL = 0.5;

    private final Draft ship;

    Consequences(Draft ship) {
        this.ship = ship;
    }

    void ofOutcome(TaskPlan plan, Outcome outcome) {
        switch (outcome) {
            case SUCCESS -> run(plan.onSuccess());
            case PARTIAL -> plan.onSuccess().forEach(effect -> applyPartly(effect, plan));
            case FAILURE, ABORT -> run(plan.onFailure());
        }
    }

    void run(List<Effect> effects) {
        effects.forEach(effect -> apply(effect, WHOLE));
    }

    /** Throws on an effect that the ship does not know. */
    void ofSideEffect(SideEffect effect) {
        if (!Double.isFinite(effect.value())) {
            throw new RefusedException("The result was refused: a side effect's value is " + effect.value() + ".");
        }
        String target = effect.target();
        switch (effect.type()) {
            case ADJUST_VALUE -> {
                SystemId system =
                        Keys.parse(SystemId.class, String.valueOf(target)).orElseThrow(() -> unknownTarget(effect));
                ship.setHealth(system, ship.health(system) + effect.value());
            }
            case ADJUST_GLITCH -> {
                if (target != null) {
                    throw unknownTarget(effect);
                }
                ship.setGlitch(ship.glitch() + effect.value());
            }
        }
    }

    private static RefusedException unknownTarget(SideEffect effect) {
        return new RefusedException("The result was refused: the side effect " + Keys.of(effect.type())
                + " has no target '" + effect.target() + "'.");
    }

    private void applyPartly(Effect effect, TaskPlan plan) {
        if (effect instanceof Effect.ResolveIncident resolve) {
            ship.incident(resolve.target())
                    .filter(incident -> incident.status() == Incident.Status.ACTIVE)
                    .ifPresent(incident -> {
                        ship.put(incident.with(Incident.Status.CONTAINED));
                        ship.raise(plan.followUp(incident));
                    });
        } else {
            apply(effect, PARTIAL);
        }
    }

    private void apply(Effect effect, double effectiveness) {
        if (effect instanceof Effect.AdjustValue adjust) {
            ship.setHealth(adjust.target(), ship.health(adjust.target()) + adjust.value() * effectiveness);
        } else if (effect instanceof Effect.SetValue set) {
            ship.setHealth(set.target(), Numbers.lerp(ship.health(set.target()), set.value(), effectiveness));
        } else if (effect instanceof Effect.SetGlitch set) {
            ship.setGlitch(Numbers.lerp(ship.glitch(), set.value(), effectiveness));
        } else if (effect instanceof Effect.SetStatus set) {
            setStatus(set.target(), set.value());
        } else if (effect instanceof Effect.SpawnTask spawn) {
            int count = (int) Math.ceil(spawn.value() * effectiveness);
            ship.scenario()
                    .task(spawn.target())
                    .ifPresent(plan -> Collections.nCopies(count, plan).forEach(ship::raise));
        } else if (effect instanceof Effect.SpawnIncident spawn) {
            ship.scenario().incident(spawn.target()).ifPresent(ship::put);
        } else if (effect instanceof Effect.ResolveIncident resolve) {
            ship.incident(resolve.target())
                    .filter(Incident::open)
                    .ifPresent(open -> ship.put(open.with(Incident.Status.RESOLVED)));
        } else if (effect instanceof Effect.EmitEvent emit) {
            ship.log(new ShipEvent.Announced(emit.value()));
        }
    }

    private void setStatus(SystemId system, SystemStatus status) {
        ship.setOnline(system, status != SystemStatus.OFFLINE);
        ship.setHealth(system, status.nearest(ship.health(system)));
    }
}
