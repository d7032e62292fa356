package dogwatch.app.tools.bench;

import java.util.ArrayList;
import java.util.List;

/** Times launches from outside, in turn with those of a bare window. Each process says when it has been drawn, and ends. */
public final class LaunchBench {
    /** When it is in the environment, the console says when its start screen can be used, and then quits. */
    public static final String TIMED = "DOGWATCH_TIME_START";

    private static final int LAUNCHES = 9;

    /** The bare window's times, and the console's. */
    public record Launches(Timings bare, Timings console) {}

    private LaunchBench() {}

    /** The console is started by the launcher that started this process, if one did, on a voyage that already exists. */
    public static Launches run(String bareWindow, String main) {
        try (TempDataFolder folder = TempDataFolder.create()) {
            String launcher = System.getenv("DOGWATCH_LAUNCHER");
            List<String> console = new ArrayList<>(launcher == null ? ChildProcess.of(main) : List.of(launcher));
            console.addAll(List.of("--data-dir", folder.path().toString()));
            time(console);
            Launches launches = new Launches(
                    new Timings("bare window", new ArrayList<>()), new Timings("start screen", new ArrayList<>()));
            for (int launch = 0; launch < LAUNCHES; launch++) {
                launches.bare().millis().add(time(ChildProcess.of(bareWindow)));
                launches.console().millis().add(time(console));
            }
            return launches;
        }
    }

    private static double time(List<String> command) {
        ProcessBuilder launch = new ProcessBuilder(command);
        launch.environment().put(TIMED, "yes");
        List<Double> said = new ArrayList<>();
        long start = System.nanoTime();
        ChildProcess.run(launch, line -> said.add(Timings.millisIn(System.nanoTime() - start)));
        return said.get(0);
    }
}
