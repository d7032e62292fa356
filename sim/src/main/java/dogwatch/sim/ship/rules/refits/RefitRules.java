package dogwatch.sim.ship.rules.refits;

import dogwatch.sim.contract.Exhaustive;
import dogwatch.sim.contract.Keys;
import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.RefusedException;
import dogwatch.sim.contract.ShipTime;
import dogwatch.sim.scenario.Gauge;
import dogwatch.sim.scenario.Refit;
import dogwatch.sim.ship.model.NoteKind;
import dogwatch.sim.ship.model.ShipState;
import dogwatch.sim.ship.model.commands.RefitCommand;
import dogwatch.sim.ship.model.refits.RefitState;
import dogwatch.sim.ship.model.refits.RefitTerms;
import dogwatch.sim.ship.model.refits.RefitUse;
import dogwatch.sim.ship.rules.ShipTransaction;
import java.util.Optional;

/** The life of a refit's use: it is allowed or refused, runs for its time, ends, and cools down. */
public final class RefitRules {
    private RefitRules() {}

    @Exhaustive(RefitCommand.class)
    public static void apply(ShipTransaction ship, RefitCommand given) {
        if (!ship.state().fitted(given.refit())) {
            throw ship.refusal("refused.refit.not_fitted", name(given.refit()));
        } else if (RefitTerms.of(given.refit()).operation() == RefitTerms.Operation.AUTOMATIC) {
            throw ship.refusal("refused.refit.automatic", name(given.refit()));
        } else if (given instanceof RefitCommand.UseRefit command) {
            use(ship, command);
        } else if (given instanceof RefitCommand.StopRefit command) {
            stop(ship, command.refit());
        }
    }

    /** Returns why the ship would refuse the command, or empty if it would carry it out. */
    public static Optional<Message> refusal(ShipState ship, RefitCommand command) {
        try {
            apply(new ShipTransaction(ship), command);
            return Optional.empty();
        } catch (RefusedException refused) {
            return Optional.of(refused.why());
        }
    }

    public static void step(ShipTransaction ship) {
        for (Refit refit : ship.scenario().script().refits()) {
            RefitBehaviour behaviour = RefitBehaviour.of(refit);
            behaviour.standBy(ship);
            ship.state().refits().current(refit).ifPresent(use -> behaviour.run(ship, use));
            ship.state()
                    .refits()
                    .current(refit)
                    .filter(use -> use.endsAt() <= ship.now())
                    .ifPresent(use -> behaviour.finish(ship, end(ship, use)));
        }
    }

    private static void use(ShipTransaction ship, RefitCommand.UseRefit command) {
        Refit refit = command.refit();
        RefitTerms terms = RefitTerms.of(refit);
        requireReady(ship, refit);
        requireTarget(command, terms.target());
        RefitUse use = new RefitUse(
                refit,
                ship.state().refits().spent(refit) + 1,
                terms.seconds() > 0,
                ship.now(),
                ship.now() + ShipTime.millis(terms.seconds()),
                command.system(),
                command.room(),
                command.contactId());
        RefitBehaviour.of(refit).begin(ship, use);
        // A behaviour that picks its own target has stored the use already.
        if (ship.state().refits().spent(refit) < use.spent()) {
            put(ship, use);
        }
    }

    private static void requireReady(ShipTransaction ship, Refit refit) {
        RefitState refits = ship.state().refits();
        if (refits.running(refit)) {
            throw ship.refusal("refused.refit.running", name(refit));
        } else if (refits.usedUp(refit)) {
            throw ship.refusal("refused.refit.spent", name(refit));
        } else if (!refits.ready(refit, ship.now())) {
            long wait = refits.latest(refit).orElseThrow().readyAt() - ship.now();
            throw ship.refusal("refused.refit.cooling", name(refit), ShipTime.secondsLeft(wait));
        }
    }

    private static void requireTarget(RefitCommand.UseRefit command, RefitTerms.Target target) {
        boolean sentAhead = command.refit() == Refit.PROBE && command.contactId() == null;
        if ((command.system() != null) != (target == RefitTerms.Target.CIRCUIT)
                || (command.room() != null) != (target == RefitTerms.Target.ROOM)
                || (command.contactId() != null || sentAhead) != (target == RefitTerms.Target.CONTACT)) {
            throw new RefusedException(
                    RefusedException.Reason.VALUE,
                    Message.of("refused.refit.target." + Keys.of(target), name(command.refit())));
        }
    }

    private static void stop(ShipTransaction ship, Refit refit) {
        RefitUse use =
                ship.state().refits().current(refit).orElseThrow(() -> ship.refusal("refused.refit.idle", name(refit)));
        if (RefitTerms.of(refit).operation() != RefitTerms.Operation.SWITCH) {
            throw ship.refusal("refused.refit.unstoppable", name(refit));
        }
        cutShort(ship, use);
    }

    /** Ends a use before its time, and logs that. */
    static void cutShort(ShipTransaction ship, RefitUse use) {
        ship.note(NoteKind.PLAIN, "refit.stopped", name(use.refit()));
        RefitBehaviour.of(use.refit()).stop(ship, end(ship, use));
    }

    static RefitUse end(ShipTransaction ship, RefitUse use) {
        RefitUse ended = use.withRunning(false).withEndsAt(ship.now());
        put(ship, ended);
        return ended;
    }

    static void put(ShipTransaction ship, RefitUse use) {
        ship.set(ship.state().refits().with(use));
    }

    /** Takes a price from a gauge, or refuses if it holds too little. */
    static void pay(ShipTransaction ship, Gauge gauge, int price) {
        if (ship.state().gauge(gauge) < price) {
            throw ship.refusal("refused.refit.price", Message.name("gauge", gauge), price);
        }
        ship.adjustGauge(gauge, -price);
    }

    static Message name(Refit refit) {
        return Message.name("refit", refit);
    }
}
