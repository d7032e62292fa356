package dogwatch.sim.ship.rules.hands;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.scenario.Compartment;
import dogwatch.sim.ship.model.commands.HandCommand;
import dogwatch.sim.ship.model.hands.HandId;
import dogwatch.sim.ship.model.hands.HandNews;
import dogwatch.sim.ship.model.hands.HandSeat;
import dogwatch.sim.ship.model.hands.HandSeats;
import dogwatch.sim.ship.model.hands.HandWork;
import dogwatch.sim.ship.model.hands.Tool;
import dogwatch.sim.ship.model.interior.Person;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Carries out the commands of a hand, and gives the seat to a player or takes it back. */
public final class HandControls {
    private HandControls() {}

    @Exhaustive(HandCommand.class)
    public static void apply(ShipTransaction ship, HandCommand given) {
        HandSeat seat = ship.state().hands().seat(given.hand());
        Person self = ship.state().interior().person(given.hand().crewName());
        if (!seat.held()) {
            throw ship.refusal("hand.refused.not_held", self.name());
        } else if (given instanceof HandCommand.Walk walk) {
            walk(ship, seat, self, walk.room());
        } else if (given instanceof HandCommand.Knock knock) {
            HandDoors.knock(ship, seat, knock.door());
        } else if (given instanceof HandCommand.Crank crank) {
            HandDoors.crank(ship, seat, crank.door());
        } else if (given instanceof HandCommand.TakeTool) {
            takeTool(ship, seat, self);
        } else if (given instanceof HandCommand.StartJob start) {
            start(ship, seat, self, start.jobId());
        } else if (given instanceof HandCommand.WorkChore work) {
            HandChores.use(ship, seat, work.input());
        } else if (given instanceof HandCommand.StopWork) {
            HandRules.head(ship, self, self.room());
            HandRules.putDown(ship, HandRules.dropWork(ship, seat));
        }
    }

    private static void walk(ShipTransaction ship, HandSeat seat, Person self, Compartment room) {
        if (ship.state().hands().carried(self.name())) {
            throw ship.refusal("hand.refused.carried");
        } else if (room != self.goal()) {
            HandRules.dropWork(ship, seat);
            HandRules.head(ship, self, room);
        }
    }

    private static void takeTool(ShipTransaction ship, HandSeat seat, Person self) {
        Tool tool = Tool.keptIn(self.room()).orElseThrow(() -> ship.refusal("hand.refused.no_locker"));
        if (self.down()) {
            throw ship.refusal("hand.refused.down");
        }
        ship.set(HandRules.dropWork(ship, seat)
                .withTool(tool)
                .withCharge(Tool.FULL)
                .told(ship.now(), HandNews.Kind.PLAIN, "tool", tool.title()));
    }

    /** Returns why the hand cannot begin the job where they stand, or empty if they can. */
    public static Optional<Message> obstacle(HandSeat seat, Person self, Job job) {
        Tool tool = job.tool();
        if (job.kind() == Job.Kind.CALL) {
            return Optional.of(Message.of("hand.refused.only_a_call"));
        } else if (seat.carrying() != null) {
            return Optional.of(Message.of("hand.refused.carrying"));
        } else if (tool != null && seat.tool() != tool) {
            return Optional.of(Message.of("hand.refused.tool", tool.title()));
        }
        return self.room() == job.room()
                ? Optional.empty()
                : Optional.of(Message.of("hand.refused.elsewhere", Message.name("room", job.room())));
    }

    private static void start(ShipTransaction ship, HandSeat before, Person self, String jobId) {
        Job job = HandJobs.find(ship.state(), before.id(), jobId)
                .orElseThrow(() ->
                        new RefusedException(RefusedException.Reason.MISSING, Message.of("hand.refused.job_gone")));
        obstacle(before, self, job).ifPresent(why -> {
            throw new RefusedException(why);
        });
        if (before.work() instanceof HandWork.Chores chores && chores.jobId().equals(jobId)) {
            return;
        }
        HandSeat seat = HandRules.dropWork(ship, before);
        HandRules.head(ship, self, self.room());
        if (job.kind() == Job.Kind.FIRE) {
            ship.set(seat.withWork(new HandWork.Spraying()));
        } else if (job.kind() == Job.Kind.RESCUE) {
            ship.set(seat.withCarrying(
                    Lists.find(List.of(HandId.values()), hand -> hand.crewName().equals(job.subject()))));
        } else {
            HandChores.begin(ship, seat, job);
        }
    }

    /** Gives the seat to a player, or to the AI crew if that is null. Whatever the hand was doing stops, and its rounds go at no cost. */
    public static void handOver(ShipTransaction ship, HandId hand, @Nullable String player) {
        HandRules.putDown(ship, HandRules.dropWork(ship, ship.state().hands().seat(hand)));
        Person person = ship.state().interior().person(hand.crewName());
        HandRules.head(ship, person, person.room());
        HandSeats hands = ship.state().hands();
        ship.set(hands.with(hands.seat(hand).handedTo(player, ship.now()))
                .withRounds(Lists.without(hands.rounds(), round -> round.hand() == hand)));
    }

    /** Has a bot hold a seat that is free. */
    public static void seatBot(ShipTransaction ship, HandId hand) {
        handOver(ship, hand, null);
        ship.set(ship.state().hands().seat(hand).withBot(true));
    }
}
