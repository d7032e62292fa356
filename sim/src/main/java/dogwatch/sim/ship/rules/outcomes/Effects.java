package dogwatch.sim.ship.rules.outcomes;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Incident;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.contract.SystemStatus;
import dogwatch.sim.scenario.Effect;
import dogwatch.sim.scenario.TaskPlan;
import dogwatch.sim.scenario.TaskTerms;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipEvent;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.course.CommandControls;
import dogwatch.sim.ship.rules.incidents.Incidents;
import dogwatch.sim.ship.rules.power.PowerRules;
import dogwatch.sim.ship.rules.sensors.Contacts;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import dogwatch.sim.ship.rules.tasks.TaskAdmission;
import java.util.Collections;
import java.util.List;

/** Maps the way a task ends, or a scenario's event, to changes on the ship. */
public final class Effects {
    private static final double WHOLE = 1;
    private static final double PARTIAL = 0.5;

    /** How long Command can rely on a report of who is in which room. */
    private static final long REPORT_MILLIS = 45_000;

    private final ShipTransaction ship;
    private final Message cause;

    public Effects(ShipTransaction ship, Message cause) {
        this.ship = ship;
        this.cause = cause;
    }

    static void ofOutcome(ShipTransaction ship, TaskPlan plan, Outcome outcome) {
        Effects done = new Effects(ship, plan.title());
        switch (outcome) {
            case SUCCESS -> done.run(plan.onSuccess());
            case PARTIAL -> plan.onSuccess().forEach(effect -> done.applyPartly(effect, plan));
            case FAILURE, ABORT -> new Effects(ship, Message.of("cause.failed", plan.title())).run(plan.onFailure());
        }
    }

    static void ofExpiry(ShipTransaction ship, TaskPlan plan) {
        new Effects(ship, Message.of("cause.ignored", plan.title())).run(plan.onExpire());
    }

    public void run(List<Effect> effects) {
        effects.forEach(effect -> apply(effect, WHOLE));
    }

    /** Applies a game's side effect, and throws if its target or value is invalid. */
    void ofSideEffect(SideEffect effect) {
        if (!Double.isFinite(effect.value())) {
            throw new RefusedException(
                    RefusedException.Reason.VALUE, Message.of("refused.effect_value", effect.value()));
        }
        String target = effect.target();
        switch (effect.type()) {
            case ADJUST_VALUE -> {
                SystemId system =
                        Keys.parse(SystemId.class, String.valueOf(target)).orElseThrow(() -> unknownTarget(effect));
                ship.adjustHealth(system, effect.value(), cause);
            }
            case ADJUST_GLITCH -> {
                if (target != null) {
                    throw unknownTarget(effect);
                }
                ship.setGlitch(ship.state().glitchIntensity() + effect.value());
            }
        }
    }

    private RefusedException unknownTarget(SideEffect effect) {
        return new RefusedException(
                RefusedException.Reason.VALUE,
                Message.of("refused.effect_target", Keys.of(effect.type()), String.valueOf(effect.target())));
    }

    private void applyPartly(Effect effect, TaskPlan plan) {
        if (effect instanceof Effect.ResolveIncident resolve) {
            ship.state()
                    .incident(resolve.target())
                    .filter(incident -> incident.status() == Incident.Status.ACTIVE)
                    .ifPresent(incident -> {
                        ship.put(incident.with(Incident.Status.CONTAINED), null);
                        TaskAdmission.raise(ship, followUp(plan, incident));
                    });
        } else {
            apply(effect, PARTIAL);
        }
    }

    /** Returns the task, done by hand with no time limit, that resolves an incident which was only contained. */
    private TaskPlan followUp(TaskPlan plan, Incident incident) {
        return TaskPlan.of(
                        plan.id() + "+" + incident.id(),
                        Message.of("task.follow_up", incident.name()),
                        Message.of("task.follow_up.why"),
                        plan.station())
                .withSystem(plan.system())
                .withIncidentId(incident.id())
                .withOnSuccess(List.of(new Effect.ResolveIncident(incident.id())))
                .withTerms(TaskTerms.at(plan.site()));
    }

    /** Applies an effect. Only the first five kinds handled here are scaled by the effectiveness. */
    @Exhaustive(Effect.class)
    private void apply(Effect effect, double effectiveness) {
        if (StoryEffects.skipped(ship.state(), effect)) {
            return;
        }
        if (effect instanceof Effect.AdjustValue adjust) {
            ship.adjustHealth(adjust.target(), adjust.value() * effectiveness, cause);
        } else if (effect instanceof Effect.SetValue set) {
            ship.setHealth(set.target(), Numbers.lerp(ship.health(set.target()), set.value(), effectiveness), cause);
        } else if (effect instanceof Effect.SetGlitch set) {
            ship.setGlitch(Numbers.lerp(ship.state().glitchIntensity(), set.value(), effectiveness));
        } else if (effect instanceof Effect.AdjustGauge adjust) {
            ship.adjustGauge(adjust.target(), adjust.value() * effectiveness);
        } else if (effect instanceof Effect.SpawnTask spawn) {
            int count = (int) Math.ceil(spawn.value() * effectiveness);
            ship.scenario()
                    .task(spawn.target())
                    .ifPresent(
                            plan -> Collections.nCopies(count, plan).forEach(copy -> TaskAdmission.raise(ship, copy)));
        } else if (effect instanceof Effect.SetStatus set) {
            ship.setOnline(set.target(), set.value() != SystemStatus.OFFLINE);
            ship.setHealth(set.target(), set.value().nearest(ship.health(set.target())), cause);
        } else if (effect instanceof Effect.SpawnIncident spawn) {
            ship.scenario().incident(spawn.target()).ifPresent(plan -> Incidents.start(ship, plan));
        } else if (effect instanceof Effect.ResolveIncident resolve) {
            Incidents.resolve(ship, resolve.target());
        } else if (effect instanceof Effect.EmitEvent emit) {
            ship.log(new ShipEvent.Announced(emit.value()));
        } else if (effect instanceof Effect.SpawnContact spawn) {
            ship.scenario().contact(spawn.target()).ifPresent(plan -> Contacts.add(ship, plan));
        } else if (effect instanceof Effect.TripBreaker trip) {
            PowerRules.trip(ship, trip.target(), cause);
        } else if (effect instanceof Effect.EndWatch end) {
            StoryEffects.finish(ship, end.target());
        } else if (effect instanceof Effect.OpenDecision open) {
            ship.scenario().decision(open.target()).ifPresent(plan -> OpenDecisions.open(ship, plan));
        } else if (effect instanceof Effect.TakeLane take) {
            CommandControls.chooseLane(ship, take.target());
        } else if (effect instanceof Effect.IsolateCoolant isolate) {
            LastingLosses.isolateCoolant(ship, isolate.value());
        } else if (effect instanceof Effect.AbandonRoom abandon) {
            LastingLosses.abandon(ship, abandon.target());
        } else if (effect instanceof Effect.Reclaim reclaim) {
            LastingLosses.reclaim(ship, reclaim.target());
        } else if (effect instanceof Effect.BringOnline bring) {
            ship.setOnline(bring.target(), true);
        } else if (effect instanceof Effect.ReportRooms) {
            ship.set(ship.state().course().withRoomsKnownUntil(ship.now() + REPORT_MILLIS));
        } else if (effect instanceof Effect.SetFlag set) {
            ship.set(ship.state().story().withFlag(set.target(), set.value()));
        } else if (effect instanceof Effect.AdjustFlag adjust) {
            StoryState story = ship.state().story();
            ship.set(story.withFlag(adjust.target(), story.flag(adjust.target()) + adjust.value()));
        } else if (effect instanceof Effect.Say say) {
            StoryEffects.say(ship, say);
        } else if (effect instanceof Effect.CancelTask cancel) {
            TaskAdmission.clear(ship, plan -> plan.id().equals(cancel.target()));
        } else if (effect instanceof Effect.RevealObjective reveal) {
            ship.scenario()
                    .objective(reveal.target())
                    .filter(objective -> !ship.state().story().cancelled().contains(objective.id()))
                    .ifPresent(objective -> Objectives.reveal(ship, objective));
        } else if (effect instanceof Effect.CancelObjective cancel) {
            ship.scenario().objective(cancel.target()).ifPresent(objective -> Objectives.cancel(ship, objective));
        } else if (effect instanceof Effect.MoveContact move) {
            StoryEffects.move(ship, move);
        } else if (effect instanceof Effect.RemoveContact remove) {
            ship.set(ship.state().sensors().without(remove.target()));
        } else if (effect instanceof Effect.SetDirector set) {
            StoryEffects.setDirector(ship, set.value());
        } else if (effect instanceof Effect.ShowPicture show) {
            ship.allowMedia(show.target());
            ship.log(new ShipEvent.PictureShown(show.target(), show.value()));
        } else if (effect instanceof Effect.PlaySound play) {
            ship.allowMedia(play.target());
            ship.log(new ShipEvent.SoundPlayed(play.target()));
        } else if (effect instanceof Effect.Cue cue) {
            ship.log(new ShipEvent.Cue(cue.target()));
        } else if (effect instanceof Effect.Untold untold) {
            ship.note(NoteKind.PLAIN, "untold." + Keys.of(untold.value()));
        }
    }
}
