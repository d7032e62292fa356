package dogwatch.sim.games.evasive;

import static java.util.Objects.requireNonNull;

import dogwatch.sim.contract.Message;
import dogwatch.sim.contract.Numbers;
import dogwatch.sim.contract.Outcome;
import dogwatch.sim.contract.SideEffect;
import dogwatch.sim.contract.SystemId;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Result;
import dogwatch.sim.games.evasive.EvasiveView.Happening;
import java.util.ArrayList;
import java.util.List;

/** Keeps the totals of a run, and turns them into its result. */
final class EvasiveGrader {
    private static final SideEffect SCRAPES = SideEffect.adjust(SystemId.HULL, -3, "Debris has scraped the hull");
    private static final int GRAZE_DAMAGE = 1;
    private static final int STRIKE_DAMAGE = 2;

    /** The width of the chart in metres, for telling the player how close a rock was. */
    private static final double CHART_METRES = 1000;

    /** A touch of a rock, in a stretch that counts from 0, and how deep it went. */
    private record Contact(Happening what, DriftingObject rock, int stretch, double depth) {
        Message words() {
            return Message.of(
                    what == Happening.GRAZED ? "evasive_run.contact.grazed" : "evasive_run.contact.struck",
                    rock.letter(),
                    stretch + 1);
        }
    }

    private final EvasiveOptions options;
    private final List<Contact> contacts = new ArrayList<>();
    private int gates;
    private int pods;
    private int damage;
    private int fuelUsed;
    private int leastFuel;

    EvasiveGrader(EvasiveOptions options) {
        this.options = options;
    }

    void launched(Course course, DebrisField stretch) {
        fuelUsed += course.fuel();
        leastFuel += stretch.leastFuel();
    }

    void note(Flight.Moment moment, Course course) {
        switch (moment.what()) {
            case GATE_PASSED -> gates++;
            case POD_TAKEN -> pods++;
            case GRAZED, STRUCK -> {
                DriftingObject rock = requireNonNull(moment.rock());
                contacts.add(new Contact(moment.what(), rock, gates, -course.gap(rock)));
                damage += moment.what() == Happening.GRAZED ? GRAZE_DAMAGE : STRIKE_DAMAGE;
            }
            case BURNED, NEAR_MISS -> {}
        }
    }

    /** Returns whether a direct hit has broken the rock up. */
    boolean shattered(DriftingObject rock) {
        return contacts.stream()
                .anyMatch(contact ->
                        contact.what() == Happening.STRUCK && contact.rock().equals(rock));
    }

    EvasiveView.Tally tally() {
        return new EvasiveView.Tally(
                gates, options.stretches(), pods, damage, options.ship().hull());
    }

    boolean over() {
        return crippled() || gates == options.stretches();
    }

    private boolean crippled() {
        return tally().crippled();
    }

    /** Grades the run as it stands. If it is not over, time has run out. */
    Result result() {
        double progress = (double) gates / options.stretches();
        if (crippled()) {
            Contact last = contacts.get(contacts.size() - 1);
            Result lost =
                    Result.graded(Outcome.FAILURE, progress, Message.of("evasive_run.reason.crippled", last.words()));
            return last.what() == Happening.GRAZED ? lost.withNearMiss(clearedBy(last)) : lost;
        }
        if (!over()) {
            Message reason = Message.of("evasive_run.reason.out_of_time", gates, options.stretches());
            return damage == 0 && 2 * gates >= options.stretches()
                    ? Result.graded(Outcome.PARTIAL, 0, reason).with(SCRAPES)
                    : Result.graded(Outcome.FAILURE, progress, reason);
        }
        if (contacts.isEmpty()) {
            Message reason = Message.of("evasive_run.reason.clean", fuelLeft(), pods, options.stretches());
            return Result.graded(Outcome.SUCCESS, quality(), reason);
        }
        return scraped();
    }

    private Result scraped() {
        Contact first = contacts.get(0);
        double soundness = 1 - (double) damage / options.ship().hull();
        Message reason = contacts.size() == 1
                ? Message.of("evasive_run.reason.one_contact", first.words())
                : Message.of(
                        "evasive_run.reason.contacts",
                        first.words(),
                        contacts.get(contacts.size() - 1).words());
        Result result = Result.graded(Outcome.PARTIAL, (soundness + quality()) / 2, reason)
                .with(SCRAPES);
        return contacts.size() == 1 ? result.withNearMiss(clearedBy(first)) : result;
    }

    private static Message clearedBy(Contact contact) {
        return Message.of(
                "evasive_run.near.metres",
                (int) Math.ceil(contact.depth() * CHART_METRES),
                contact.rock().letter());
    }

    private int fuelLeft() {
        return options.stretches() * options.route().allowance() - fuelUsed;
    }

    /** Weighs the pods against the fuel left, of the most that clear courses could have left. */
    private double quality() {
        int mostLeft = options.stretches() * options.route().allowance() - leastFuel;
        double thrift = Math.min(1, (double) fuelLeft() / Math.max(1, mostLeft));
        return Numbers.lerp(thrift, (double) pods / options.stretches(), options.podWeight());
    }

    void digest(Digest out) {
        out.add(gates).add(pods).add(damage).add(fuelUsed).add(leastFuel);
    }
}
