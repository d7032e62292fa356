package dogwatch.app.ui;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.util.logging.Level;
import java.util.logging.Logger;

/** The application's part in class-data sharing. The installed launcher has the rest. */
final class ClassArchive {
    /** Set by a launcher that found no archive, to the program that makes one from the classes loaded so far. */
    private static final String MAKER = "dogwatch.archiveMaker";

    private ClassArchive() {}

    /** Call when start-up is over. The maker runs by itself, and may outlive this process. */
    static void makeIfAsked() {
        String maker = System.getProperty(MAKER);
        if (maker == null) {
            return;
        }
        try {
            new ProcessBuilder(maker)
                    .redirectOutput(Redirect.DISCARD)
                    .redirectError(Redirect.DISCARD)
                    .start();
        } catch (IOException e) {
            Logger.getLogger(ClassArchive.class.getName()).log(Level.INFO, "Could not make the class archive", e);
        }
    }
}
