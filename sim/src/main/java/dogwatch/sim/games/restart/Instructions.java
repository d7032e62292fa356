package dogwatch.sim.games.restart;

import static java.util.Objects.requireNonNullElse;

import dogwatch.sim.contract.Lists;
import dogwatch.sim.contract.ModifierType;
import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import dogwatch.sim.engine.Setup;
import dogwatch.sim.engine.Ticks;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Each seat's instruction: it deals them, keeps their clocks, and knows which control each is about. */
final class Instructions {
    /** More instructions than this for one panel would swamp its player while others stood idle. */
    private static final int MOST_FOR_A_PANEL = 2;
    /** The clock moves in steps, so that a view changes only a few times a second. */
    private static final int CLOCK_STEP = Ticks.of(0.2);

    /** An instruction that the reader's screen shows, for a control on the owner's panel. */
    record Instruction(
            int reader, int owner, ControlState control, Setting setting, List<ControlName> names, int dealtAt) {}

    private static final class Slot {
        @Nullable
        Instruction live;

        RestartView.Status ended = RestartView.Status.WAITING;
        int number;
        int nextAt;
    }

    private final Panels panels;
    private final double ownShare;
    private final int lifeTicks;
    private final int hiddenTicks;
    private final int gapTicks;
    private final int graceTicks;
    private final List<Slot> slots;
    private Rng rng;

    Instructions(Setup<RestartOptions> setup, Panels panels, Rng rng) {
        RestartOptions options = setup.options();
        this.panels = panels;
        this.rng = rng;
        ownShare = options.ownShare();
        lifeTicks = Ticks.of(options.instructionSeconds().at(panels.seats())
                * (1 - options.handicaps().timeCut() * setup.intensity(ModifierType.STRESS)));
        hiddenTicks = Ticks.of(options.handicaps().hiddenSeconds() * setup.intensity(ModifierType.JAMMING));
        gapTicks = Ticks.of(options.timing().gapSeconds());
        graceTicks = Ticks.of(options.timing().graceSeconds());
        slots = Stream.generate(Slot::new).limit(panels.seats()).toList();
    }

    /** Gives an instruction to each seat that is due one, if a control is free for it. */
    void dealDue(int tick) {
        for (int seat = 0; seat < slots.size(); seat++) {
            Slot slot = slots.get(seat);
            if (slot.live == null && tick >= slot.nextAt) {
                slot.live = deal(seat, tick);
                slot.number += slot.live == null ? 0 : 1;
            }
        }
    }

    private @Nullable Instruction deal(int reader, int tick) {
        // The first instruction is always for someone else, so that a match opens with talk.
        boolean own = slots.get(reader).number > 0 && rng.chance(ownShare);
        List<Integer> owners = IntStream.range(0, slots.size())
                .filter(seat -> (seat == reader) == own
                        && hasRoom(seat)
                        && !freeOn(seat, tick).isEmpty())
                .boxed()
                .toList();
        if (owners.isEmpty()) {
            return null;
        }
        int owner = rng.pick(owners);
        ControlState control = rng.pick(freeOn(owner, tick));
        ControlKind kind = control.kind();
        int value = kind == ControlKind.KEYPAD
                ? rng.nextInt(kind.valueCount())
                : kind.otherThan(control.setting().value(), rng);
        return new Instruction(
                reader,
                owner,
                control,
                new Setting(control.name(), kind, value),
                control.name().amongLookalikes(rng),
                tick);
    }

    private boolean hasRoom(int owner) {
        return slots.stream()
                        .filter(slot -> slot.live != null && slot.live.owner() == owner)
                        .count()
                < MOST_FOR_A_PANEL;
    }

    private List<ControlState> freeOn(int owner, int tick) {
        return Lists.without(panels.of(owner), control -> control.forgivenAt(tick) || about(control) != null);
    }

    @Nullable
    Instruction about(ControlState control) {
        for (Slot slot : slots) {
            if (slot.live != null && slot.live.control().equals(control)) {
                return slot.live;
            }
        }
        return null;
    }

    /** Returns the seat's instruction if its time has run out. */
    @Nullable
    Instruction overdue(int seat, int tick) {
        Instruction live = slots.get(seat).live;
        return live != null && tick >= live.dealtAt() + lifeTicks ? live : null;
    }

    void end(Instruction instruction, RestartView.Status how, int tick) {
        Slot slot = slots.get(instruction.reader());
        slot.live = null;
        slot.ended = how;
        slot.nextAt = tick + gapTicks;
        instruction.control().forgiveUntil(tick + graceTicks);
    }

    void withdrawAll() {
        slots.forEach(slot -> slot.live = null);
    }

    RestartView.Prompt view(int seat, int tick) {
        Slot slot = slots.get(seat);
        Instruction live = slot.live;
        if (live == null) {
            return new RestartView.Prompt(slot.ended, slot.number, null, List.of(), null);
        }
        int age = tick - live.dealtAt();
        int left = 100 - 100 * (age - age % CLOCK_STEP) / lifeTicks;
        return age < hiddenTicks
                ? new RestartView.Prompt(RestartView.Status.HIDDEN, slot.number, null, List.of(), left)
                : new RestartView.Prompt(RestartView.Status.LIVE, slot.number, live.setting(), live.names(), left);
    }

    /** Deals anew every instruction that the seat cannot read, and all that are to come. */
    void redealAllBut(int seat, int tick, Rng next) {
        rng = new Rng(next.nextLong());
        for (int reader = 0; reader < slots.size(); reader++) {
            Instruction old = slots.get(reader).live;
            if (old != null && (reader != seat || tick - old.dealtAt() < hiddenTicks)) {
                slots.get(reader).live = null;
                slots.get(reader).live = requireNonNullElse(deal(reader, old.dealtAt()), old);
            }
        }
    }

    void digest(Digest out) {
        rng.digest(out);
        for (Slot slot : slots) {
            out.add(slot.number).add(slot.nextAt);
            if (slot.live != null) {
                slot.live.setting().digest(out);
                out.add(slot.live.owner()).add(slot.live.dealtAt());
            }
        }
    }
}
