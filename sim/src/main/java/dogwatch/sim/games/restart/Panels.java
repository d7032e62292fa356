package dogwatch.sim.games.restart;

import dogwatch.sim.engine.Digest;
import dogwatch.sim.engine.Rng;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;

/** Every seat's controls. */
final class Panels {
    private final List<List<ControlState>> panels = new ArrayList<>();
    private final int size;
    private final int cracked;

    Panels(int seats, int size, int cracked, Rng rng) {
        this.size = size;
        this.cracked = cracked;
        Iterator<ControlName> names = ControlName.deal(List.of(), rng).iterator();
        for (int seat = 0; seat < seats; seat++) {
            panels.add(deal(names, rng));
        }
    }

    /** Deals a panel with one or two controls of each kind. */
    private List<ControlState> deal(Iterator<ControlName> names, Rng rng) {
        List<ControlKind> order = rng.shuffled(List.of(ControlKind.values()));
        List<ControlState> panel = new ArrayList<>();
        for (int index : rng.shuffled(IntStream.range(0, size).boxed().toList())) {
            ControlKind kind = order.get(index % order.size());
            panel.add(new ControlState(
                    "c" + panel.size(), names.next(), kind, index < cracked, rng.nextInt(kind.valueCount())));
        }
        return panel;
    }

    int seats() {
        return panels.size();
    }

    List<ControlState> of(int seat) {
        return panels.get(seat);
    }

    void swapTwo(int seat, Rng rng) {
        int one = rng.nextInt(size);
        Collections.swap(of(seat), one, (one + 1 + rng.nextInt(size - 1)) % size);
    }

    List<RestartView.PanelControl> view(int seat, int tick) {
        RestartView.PanelControl[] shown = new RestartView.PanelControl[size];
        Arrays.setAll(shown, index -> of(seat).get(index).view(tick));
        return List.of(shown);
    }

    /** Deals anew the other seats' panels, and the words that cracks hide on this seat's own. */
    void redealAllBut(int seat, Rng rng) {
        Iterator<ControlName> names = ControlName.deal(
                        of(seat).stream().map(ControlState::name).toList(), rng)
                .iterator();
        of(seat).replaceAll(control -> control.withHiddenWordOf(names.next()));
        for (int other = 0; other < seats(); other++) {
            if (other != seat) {
                panels.set(other, deal(names, rng));
            }
        }
    }

    void digest(Digest out) {
        panels.forEach(panel -> panel.forEach(control -> control.digest(out)));
    }
}
