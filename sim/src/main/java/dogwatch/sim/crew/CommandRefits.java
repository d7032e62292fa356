package dogwatch.sim.crew;

import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Condition;
import dogwatch.sim.scenario.ContactKind;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.Task;
import dogwatch.sim.ship.model.commands.PanelCommand;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.outcomes.ManualWork;
import dogwatch.sim.ship.rules.refits.Afterburner;
import dogwatch.sim.ship.rules.refits.FalseColours;
import dogwatch.sim.ship.rules.refits.Grapple;
import dogwatch.sim.ship.rules.refits.Intercom;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** How the AI captain uses the refits of Command. */
final class CommandRefits implements RefitPlanner {
    private static final double COOL_ENOUGH_TO_BURN = 55;
    private static final double TOO_HOT_TO_BURN = 97;

    /** One burn is kept for a raider until this few seconds are left. */
    private static final double LAST_SECONDS = 90;

    private static final double HIGH_ATTENTION = 90;
    private static final double MORALE_TO_SPARE = 45;
    private static final double WORTH_MENDING = 85;
    private static final long LONG_WORK_MILLIS = 25_000;

    private final BotView view;
    private final ShipState ship;

    CommandRefits(BotView view) {
        this.view = view;
        ship = view.ship();
    }

    @Override
    public List<PanelCommand> urgent() {
        List<PanelCommand> wishes = new ArrayList<>();
        boolean foolable = ship.sensors().contacts().stream()
                .anyMatch(contact -> contact.kind() == ContactKind.RAIDER
                        && contact.track().inbound()
                        && !attacking(contact.id())
                        && contact.track().range() / contact.track().closing()
                                > ShipTime.exactSeconds(FalseColours.NOTICE_MILLIS));
        if (foolable || ship.sensors().attention() > HIGH_ATTENTION) {
            wishes.add(RefitCommand.UseRefit.of(Refit.FALSE_COLOURS));
        }
        if (engineHeat() > TOO_HOT_TO_BURN) {
            wishes.add(new RefitCommand.StopRefit(Refit.AFTERBURNER));
        } else if (engineHeat() < COOL_ENOUGH_TO_BURN
                && Afterburner.raiderToOutrun(ship).isPresent()) {
            wishes.add(RefitCommand.UseRefit.of(Refit.AFTERBURNER));
        }
        wantedAlongside().stream()
                .filter(goal -> !ship.meets(goal))
                .forEach(goal -> wishes.add(RefitCommand.UseRefit.at(Refit.GRAPPLE, goal.contactId())));
        return wishes;
    }

    @Override
    public List<PanelCommand> optional() {
        List<PanelCommand> wishes = new ArrayList<>();
        boolean spare = ship.refits().spent(Refit.AFTERBURNER) == 0 || RefitPlanner.secondsLeft(ship) < LAST_SECONDS;
        boolean calm = ship.sensors().contacts().stream()
                .noneMatch(contact -> contact.track().inbound());
        if (spare
                && calm
                && engineHeat() < COOL_ENOUGH_TO_BURN
                && ship.course().heading().equals(Heading.COURSE)
                && ship.decisions().isEmpty()
                && wantedAlongside().isEmpty()
                && ship.orderGoals().stream().allMatch(goal -> goal.contact().isEmpty())
                && !ship.refits().running(Refit.ICE_SCOOP)) {
            wishes.add(RefitCommand.UseRefit.of(Refit.AFTERBURNER));
        }
        for (Contact contact : ship.sensors().contacts()) {
            boolean wanted =
                    wantedAlongside().stream().anyMatch(goal -> goal.contactId().equals(contact.id()));
            if (Grapple.worthStripping(ship, contact)) {
                wishes.add(RefitCommand.UseRefit.at(Refit.GRAPPLE, contact.id()));
            } else if (!wanted && ship.refits().aimedAt(Refit.GRAPPLE, contact.id())) {
                wishes.add(new RefitCommand.StopRefit(Refit.GRAPPLE));
            }
        }
        boolean longWork = ship.openTasks().stream()
                .anyMatch(task -> task.work() instanceof Task.ByHand hand
                        && ManualWork.millisLeft(ship, task, hand) > LONG_WORK_MILLIS);
        boolean crawling = ship.interior().people().stream().anyMatch(person -> person.down() && person.next() != null);
        boolean mending = Intercom.withinReach(ship).stream()
                .anyMatch(system -> ship.system(system).value() < WORTH_MENDING);
        if (crawling || ((longWork || mending) && ship.supplies().morale() > MORALE_TO_SPARE)) {
            wishes.add(RefitCommand.UseRefit.of(Refit.INTERCOM));
        }
        return wishes;
    }

    private List<Condition.Within> wantedAlongside() {
        return Stream.concat(
                        BotView.only(Condition.Within.class, view.wanted()),
                        BotView.only(Condition.Within.class, view.objectiveGoals()))
                .toList();
    }

    private boolean attacking(String contactId) {
        return ship.activeIncidents().stream()
                .anyMatch(incident -> incident.id().equals(contactId));
    }

    private double engineHeat() {
        return ship.power().circuit(SystemId.ENGINES).heat();
    }
}
