package dogwatch.sim.crew.hands;

import static dogwatch.sim.chores.ChoreParts.CARD;
import static dogwatch.sim.chores.ChoreParts.CHECK;
import static dogwatch.sim.chores.ChoreParts.READING;
import static dogwatch.sim.chores.ChoreParts.WORK;
import static java.util.Objects.requireNonNull;

import dogwatch.sim.chores.ChoreKind;
import dogwatch.sim.contract.Lists;
import dogwatch.sim.controls.Control;
import dogwatch.sim.controls.ControlInput;
import dogwatch.sim.controls.ControlPanel;
import dogwatch.sim.controls.Marking;
import dogwatch.sim.controls.Symbol;
import java.util.Comparator;
import java.util.List;

/** Reads a chore's panel as a player would, and finds the next right input. It is never shown the deal. */
public final class ChoreSolver {
    private static final ControlInput PRESS_CHECK = new ControlInput(CHECK, 0);

    private final List<Control> controls;

    private ChoreSolver(ControlPanel panel) {
        controls = panel.sections().stream()
                .flatMap(section -> section.controls().stream())
                .toList();
    }

    public static ControlInput next(ChoreKind kind, ControlPanel panel) {
        ChoreSolver reader = new ChoreSolver(panel);
        return switch (kind) {
            case BREAKERS -> reader.breakers();
            case WIRES -> reader.wires();
            case CODE -> reader.code();
            case PRESSURE -> reader.pressure();
            case TANKS -> reader.tanks();
            case PIPES -> new ControlInput(WORK, GridSolver.pipeToTurn(reader.one(Control.Grid.class, WORK)));
            case RIVETS -> reader.rivets();
            case BOLTS -> reader.bolts();
            case PROBE -> new ControlInput(WORK, GridSolver.stepToTheFlag(reader.one(Control.Grid.class, WORK)));
            case MANUAL -> reader.manual();
            case DOSE -> reader.dose();
            case BREATH -> reader.breath();
        };
    }

    private <C extends Control> List<C> all(Class<C> type) {
        return controls.stream().filter(type::isInstance).map(type::cast).toList();
    }

    private <C extends Control> C one(Class<C> type, String id) {
        return Lists.find(all(type), control -> control.id().equals(id));
    }

    private List<Control.Page.Line> lines() {
        return one(Control.Page.class, CARD).lines();
    }

    /** Returns what the card shows in large type, under its line of words. */
    private List<Marking> wanted() {
        return lines().get(1).parts();
    }

    private static int number(Marking marking, int index) {
        return Integer.parseInt(marking.words().args().get(index));
    }

    /** Turns a dial one notch, as a player must. */
    private static ControlInput turn(Control.Dial dial, int position) {
        return new ControlInput(dial.id(), dial.position() + Integer.signum(position - dial.position()));
    }

    /** Slides a slider by at most two marks. */
    private static ControlInput slide(Control.Slider slider, int value) {
        return new ControlInput(slider.id(), slider.value() + Math.max(-2, Math.min(2, value - slider.value())));
    }

    private ControlInput breakers() {
        return all(Control.Switch.class).stream()
                .filter(each -> each.on() != wanted().contains(each.label()))
                .findFirst()
                .map(each -> new ControlInput(each.id(), each.on() ? 0 : 1))
                .orElse(PRESS_CHECK);
    }

    private ControlInput wires() {
        return wanted().stream()
                .map(mark -> Lists.find(
                        all(Control.Wire.class), wire -> wire.terminal().equals(mark)))
                .filter(wire -> !wire.cut())
                .findFirst()
                .map(wire -> new ControlInput(wire.id(), 1))
                .orElseThrow();
    }

    private ControlInput code() {
        Marking readout = requireNonNull(one(Control.Keypad.class, WORK).readout());
        String code = Lists.find(lines(), line -> line.parts().get(0).symbol() == readout.symbol())
                .parts()
                .get(0)
                .words()
                .toString();
        return new ControlInput(WORK, code.charAt(readout.words().toString().indexOf('-')) - '0');
    }

    private ControlInput pressure() {
        Control.Slider gauge = one(Control.Slider.class, READING);
        Control.Slider.Band band = requireNonNull(gauge.band());
        if (gauge.value() >= band.from() && gauge.value() <= band.to()) {
            return PRESS_CHECK;
        }
        Control.Dial coarse = all(Control.Dial.class).get(0);
        Control.Dial fine = all(Control.Dial.class).get(1);
        int standing = gauge.value() - amount(coarse, coarse.position()) - amount(fine, fine.position());
        for (int big = 0; big < coarse.positions().size(); big++) {
            for (int small = 0; small < fine.positions().size(); small++) {
                if (standing + amount(coarse, big) + amount(fine, small) == band.from()) {
                    return big == coarse.position() ? turn(fine, small) : turn(coarse, big);
                }
            }
        }
        throw new IllegalArgumentException("the needle cannot reach the band");
    }

    private static int amount(Control.Dial dial, int position) {
        return number(dial.positions().get(position), 0);
    }

    private ControlInput tanks() {
        List<Control.Slider> sliders = all(Control.Slider.class);
        for (int gauge = 0; gauge < sliders.size(); gauge += 2) {
            int lacking = number(wanted().get(0), 0) - sliders.get(gauge).value();
            if (sliders.get(gauge + 1).value() != lacking) {
                return slide(sliders.get(gauge + 1), lacking);
            }
        }
        return PRESS_CHECK;
    }

    private ControlInput rivets() {
        Control.Grid plate = one(Control.Grid.class, WORK);
        return new ControlInput(
                WORK,
                Lists.find(
                        plate.values(),
                        index -> plate.squares().get(index).marking().symbol()
                                == wanted().get(0).symbol()));
    }

    private ControlInput bolts() {
        return new ControlInput(
                WORK,
                one(Control.Keypad.class, WORK).keys().stream()
                        .filter(Control.Keypad.Key::enabled)
                        .min(Comparator.comparingInt(key -> number(key.face(), 0)))
                        .orElseThrow()
                        .value());
    }

    private ControlInput manual() {
        Symbol lamp =
                one(Control.Page.class, READING).lines().get(0).parts().get(0).symbol();
        Control.Page book = one(Control.Page.class, CARD);
        Control.Dial dial = one(Control.Dial.class, WORK);
        return book.lines().stream()
                .filter(line -> line.parts().get(0).symbol() == lamp)
                .findFirst()
                .map(line -> number(line.parts().get(1), 0))
                .map(setting -> setting == dial.position() ? PRESS_CHECK : turn(dial, setting))
                .orElse(new ControlInput(CARD, (book.page() + 1) % book.tabs().size()));
    }

    private ControlInput dose() {
        int pulse = one(Control.Slider.class, READING).value();
        int dose = number(
                Lists.find(lines(), line -> pulse <= number(line.parts().get(0), 1))
                        .parts()
                        .get(0),
                2);
        Control.Slider syringe = one(Control.Slider.class, WORK);
        return syringe.value() == dose ? PRESS_CHECK : slide(syringe, dose);
    }

    private ControlInput breath() {
        Symbol next = Lists.find(wanted(), mark -> mark.symbol() != Symbol.TICK).symbol();
        return new ControlInput(
                WORK,
                Lists.find(
                                one(Control.Keypad.class, WORK).keys(),
                                key -> key.face().symbol() == next)
                        .value());
    }
}
