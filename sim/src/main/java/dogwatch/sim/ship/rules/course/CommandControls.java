package dogwatch.sim.ship.rules.course;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.scenario.Heading;
import dogwatch.sim.scenario.Lane;
import dogwatch.sim.ship.model.commands.CaptainCommand;
import dogwatch.sim.ship.model.course.Course;
import dogwatch.sim.ship.model.course.Fork;
import dogwatch.sim.ship.model.sensors.Contact;
import dogwatch.sim.ship.rules.ShipTransaction;

/** Carries out the commands of the Command panel. */
public final class CommandControls {
    private CommandControls() {}

    @Exhaustive(CaptainCommand.class)
    static void apply(ShipTransaction ship, CaptainCommand given) {
        if (given instanceof CaptainCommand.ChooseLane command) {
            chooseLane(ship, command.lane());
        } else if (given instanceof CaptainCommand.SetHeading command) {
            setHeading(ship, command);
        } else if (given instanceof CaptainCommand.TurnShip command) {
            ShipTurns.begin(ship, command.side());
        } else if (given instanceof CaptainCommand.SetAlert command) {
            ship.setPosture(command.posture());
        }
    }

    public static void chooseLane(ShipTransaction ship, Lane lane) {
        Course course = ship.state().course();
        Fork fork = course.fork();
        if (fork == null) {
            throw ship.refusal("refused.no_fork");
        } else if (!fork.lanes().contains(lane)) {
            throw ship.refusal("refused.no_lane", Message.name("lane", lane));
        }
        ship.set(course.withFork(fork.withChosen(lane)));
    }

    private static void setHeading(ShipTransaction ship, CaptainCommand.SetHeading command) {
        Heading.Kind kind = command.heading();
        boolean byAContact = kind == Heading.Kind.CLOSE || kind == Heading.Kind.RUN;
        String id = command.contactId();
        if (byAContact == (id == null)) {
            throw new RefusedException(RefusedException.Reason.VALUE, Message.of("refused.heading_contact"));
        }
        if (id != null) {
            Contact contact = ship.state()
                    .sensors()
                    .contact(id)
                    .filter(Contact::charted)
                    .orElseThrow(() -> ship.refusal("refused.no_contact"));
            if (kind == Heading.Kind.CLOSE && contact.track().inbound()) {
                throw ship.refusal("refused.closing_already", contact.label());
            } else if (ShipTravel.inALaneAhead(ship.state(), id)) {
                throw ship.refusal("refused.beyond_the_fork", contact.label());
            } else if (ship.state().healthFraction(SystemId.ENGINES) == 0) {
                throw ship.refusal("refused.engines_dead");
            }
        }
        ship.set(ship.state().course().withHeading(new Heading(kind, id)));
    }
}
