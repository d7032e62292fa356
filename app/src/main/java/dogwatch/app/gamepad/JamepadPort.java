package dogwatch.app.gamepad;

import com.studiohartman.jamepad.Configuration;
import com.studiohartman.jamepad.ControllerAxis;
import com.studiohartman.jamepad.ControllerButton;
import com.studiohartman.jamepad.ControllerIndex;
import com.studiohartman.jamepad.ControllerManager;
import com.studiohartman.jamepad.ControllerUnpluggedException;
import dogwatch.sim.engine.Vec;
import dogwatch.styles.input.PadButton;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Real gamepads, through SDL. */
public final class JamepadPort implements PadPort {
    private static final String MAPPINGS = "gamecontrollerdb.txt";
    private static final Map<PadButton, ControllerButton> BUTTONS = Map.ofEntries(
            Map.entry(PadButton.UP, ControllerButton.DPAD_UP), Map.entry(PadButton.DOWN, ControllerButton.DPAD_DOWN),
            Map.entry(PadButton.LEFT, ControllerButton.DPAD_LEFT),
                    Map.entry(PadButton.RIGHT, ControllerButton.DPAD_RIGHT),
            Map.entry(PadButton.A, ControllerButton.A), Map.entry(PadButton.B, ControllerButton.B),
            Map.entry(PadButton.X, ControllerButton.X), Map.entry(PadButton.Y, ControllerButton.Y),
            Map.entry(PadButton.LB, ControllerButton.LEFTBUMPER), Map.entry(PadButton.RB, ControllerButton.RIGHTBUMPER),
            Map.entry(PadButton.L3, ControllerButton.LEFTSTICK), Map.entry(PadButton.R3, ControllerButton.RIGHTSTICK),
            Map.entry(PadButton.SELECT, ControllerButton.BACK), Map.entry(PadButton.START, ControllerButton.START));

    private final Configuration configuration = new Configuration();
    private final ControllerManager manager;

    /** Starts SDL, which knows the common gamepads. A mappings file in the data folder adds others. */
    public JamepadPort(Optional<Path> dataFolder) {
        String mappings = dataFolder
                .map(folder -> folder.resolve(MAPPINGS))
                .filter(Files::isRegularFile)
                .map(Path::toString)
                .orElse("/dogwatch/app/gamepad/" + MAPPINGS);
        manager = new ControllerManager(configuration, mappings);
        manager.initSDLGamepad();
    }

    @Override
    public List<PadState> poll() {
        manager.update();
        return IntStream.range(0, configuration.maxNumControllers)
                .mapToObj(manager::getControllerIndex)
                .flatMap(pad -> read(pad).stream())
                .toList();
    }

    private static Optional<PadState> read(ControllerIndex pad) {
        if (!pad.isConnected()) {
            return Optional.empty();
        }
        try {
            Set<PadButton> down = EnumSet.noneOf(PadButton.class);
            for (Map.Entry<PadButton, ControllerButton> button : BUTTONS.entrySet()) {
                if (pad.isButtonPressed(button.getValue())) {
                    down.add(button.getKey());
                }
            }
            return Optional.of(new PadState(
                    pad.getDeviceInstanceID(),
                    pad.getName(),
                    down,
                    new Vec(pad.getAxisState(ControllerAxis.LEFTX), pad.getAxisState(ControllerAxis.LEFTY)),
                    new Vec(pad.getAxisState(ControllerAxis.RIGHTX), pad.getAxisState(ControllerAxis.RIGHTY)),
                    pad.getAxisState(ControllerAxis.TRIGGERLEFT),
                    pad.getAxisState(ControllerAxis.TRIGGERRIGHT)));
        } catch (ControllerUnpluggedException unplugged) {
            return Optional.empty();
        }
    }
}
