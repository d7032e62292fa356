package dogwatch.app.tools.bench;

import java.util.ArrayList;
import java.util.List;

/** Times launches from outside, alternating with those of a bare window. Each process reports once drawn, and exits. */
public final class LaunchBench {
    /** An environment variable that makes the console report when its start screen is usable, and then quit. */
    public static final String TIMED = "DOGWATCH_TIME_START";

    private static final int LAUNCHES = 9;

    /** The bare window's times, and the console's. */
    public record Launches(Timings bare, Timings console) {}

    private LaunchBench() {}

    /** Times launches on an existing data folder, using the launcher that started this process if there is one. */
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
