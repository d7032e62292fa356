package dogwatch.sim.games.fault;

import dogwatch.sim.engine.Digest;
import java.util.Collections;
import java.util.List;

/**
 * One module of the device.
 *
 * @param marks what there is to describe; each is {@link Notes#UNKNOWN} in a view while it is hidden
 * @param setting the wires that have been cut, the state of each switch, the keys typed so far, or the dial's position
 */
public record DeviceModule(ModuleKind kind, List<Integer> marks, List<Integer> setting) {
    public DeviceModule {
        marks = List.copyOf(marks);
        setting = List.copyOf(setting);
    }

    DeviceModule withSetting(List<Integer> next) {
        return new DeviceModule(kind, marks, next);
    }

    DeviceModule covered() {
        return new DeviceModule(kind, Collections.nCopies(marks.size(), Notes.UNKNOWN), setting);
    }

    boolean legible() {
        return !marks.contains(Notes.UNKNOWN);
    }

    void digest(Digest out) {
        out.add(kind).add(setting.size());
        marks.forEach(mark -> out.add(mark.longValue()));
        setting.forEach(value -> out.add(value.longValue()));
    }
}
