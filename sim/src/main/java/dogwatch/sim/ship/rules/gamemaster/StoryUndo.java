package dogwatch.sim.ship.rules.gamemaster;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.scenario.ContactPlan;
import dogwatch.sim.scenario.Script;
import dogwatch.sim.ship.model.Decision;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.StoryState;
import dogwatch.sim.ship.model.WatchProgress;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.model.sensors.Sensors;
import dogwatch.sim.ship.rules.ShipChange;
import dogwatch.sim.ship.rules.ShipTransaction;
import dogwatch.sim.ship.rules.story.StorySchedule;
import dogwatch.sim.ship.rules.tasks.OpenDecisions;
import java.util.Optional;

/** Takes back what one step did to the story's flags, decisions and contacts. */
record StoryUndo(ShipState before, ShipState after) implements ShipChange {
    @Override
    public void applyTo(ShipTransaction ship) {
        undoFlags(ship);
        undoContacts(ship);
        OpenDecisions.remove(
                ship,
                plan -> before.decision(plan.id()).isEmpty()
                        && after.decision(plan.id()).isPresent());
        after.story().choices().stream()
                .skip(before.story().choices().size())
                .forEach(choice -> forget(ship, choice.decisionId()));
        for (Decision decision : before.decisions()) {
            if (!decision.fork() && after.decision(decision.id()).isEmpty()) {
                OpenDecisions.open(ship, decision.plan());
            }
        }
        disarmTriggers(ship);
    }

    private void undoFlags(ShipTransaction ship) {
        for (String name : StorySchedule.flags(after)) {
            StoryState story = ship.state().story();
            double change = after.story().flag(name) - before.story().flag(name);
            if (change != 0) {
                ship.set(story.withFlag(name, story.flag(name) - change));
            }
        }
    }

    /** Puts back the scenario's contacts that the step moved or removed, and removes those that it added. */
    private void undoContacts(ShipTransaction ship) {
        for (ContactPlan plan : ship.scenario().script().contacts()) {
            Optional<Contact> was = before.sensors().contact(plan.id());
            if (!was.equals(after.sensors().contact(plan.id()))) {
                Sensors others = ship.state().sensors().without(plan.id());
                ship.set(was.map(contact -> others.withContacts(Lists.plus(others.contacts(), contact)))
                        .orElse(others));
            }
        }
    }

    /** Forgets the latest answer to a decision, so that no condition and no debrief counts it. */
    private static void forget(ShipTransaction ship, String decisionId) {
        StoryState story = ship.state().story();
        story.choice(decisionId).ifPresent(last -> {
            ship.set(story.withChoices(Lists.without(story.choices(), last::equals))
                    .withCauses(Lists.without(
                            story.causes(), cause -> cause.decisionId().equals(decisionId))));
            WatchProgress progress = ship.state().progress();
            ship.set(progress.withChoices(Lists.without(
                    progress.choices(), choice -> choice.decisionId().equals(decisionId) && choice.at() == last.at())));
        });
    }

    /** Calls off each delayed event that the step set going, if its conditions no longer hold. */
    private void disarmTriggers(ShipTransaction ship) {
        for (Script.Trigger trigger : ship.scenario().script().triggers()) {
            String id = trigger.event().id();
            StoryState story = ship.state().story();
            boolean armedSince = story.postponement(id)
                            .filter(postponed -> !postponed.waitsForConditions())
                            .isPresent()
                    && before.story().postponement(id).isEmpty();
            if (armedSince && !ship.state().meetsAll(trigger.when()) && reliedOnTheStep(ship.state(), trigger)) {
                ship.set(story.releasing(id));
            }
        }
    }

    /** Whether one of the trigger's conditions held only because of the step. */
    private boolean reliedOnTheStep(ShipState now, Script.Trigger trigger) {
        return trigger.when().stream()
                .anyMatch(condition -> !now.meets(condition) && after.meets(condition) && !before.meets(condition));
    }
}
