package dogwatch.net;

import dogwatch.app.host.DaemonThreads;
import dogwatch.app.http.lan.Networks;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A TCP relay on loopback that can be pulled out. Like a real cable, it then says nothing at all to either end. */
public final class Cable implements AutoCloseable {
    private final ServerSocket entrance;
    private final List<Socket> sockets = new CopyOnWriteArrayList<>();
    private final ByteArrayOutputStream fromHost = new ByteArrayOutputStream();
    private volatile boolean pulled;

    public Cable(int hostPort) throws IOException {
        entrance = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
        background(() -> {
            while (!entrance.isClosed()) {
                Socket console = entrance.accept();
                sockets.add(console);
                background(() -> connect(console, hostPort));
            }
        });
    }

    private interface Work {
        void run() throws IOException;
    }

    public URI address() {
        return Networks.url(entrance.getInetAddress(), entrance.getLocalPort());
    }

    /** Returns all that the host has sent through it, on every connection. */
    public String sentToConsole() {
        return fromHost.toString(StandardCharsets.UTF_8);
    }

    public void pull() {
        pulled = true;
    }

    /** Connections that lost bytes meanwhile are of no more use. */
    public void plugIn() throws IOException {
        for (Socket socket : sockets) {
            socket.close();
        }
        pulled = false;
    }

    private void connect(Socket console, int hostPort) throws IOException {
        try (console;
                Socket host = new Socket(InetAddress.getLoopbackAddress(), hostPort)) {
            sockets.add(host);
            background(() -> {
                try (host) {
                    carry(console, host, OutputStream.nullOutputStream());
                }
            });
            carry(host, console, fromHost);
            Await.until("the cable to pass on the hang-up", () -> !pulled || entrance.isClosed());
        }
    }

    private void carry(Socket from, Socket to, OutputStream copy) throws IOException {
        byte[] buffer = new byte[8192];
        for (int count = from.getInputStream().read(buffer);
                count >= 0;
                count = from.getInputStream().read(buffer)) {
            if (!pulled) {
                copy.write(buffer, 0, count);
                to.getOutputStream().write(buffer, 0, count);
            }
        }
    }

    private static void background(Work work) {
        DaemonThreads.named("cable")
                .newThread(() -> {
                    try {
                        work.run();
                    } catch (IOException closed) {
                        // One end has hung up, which is how every connection ends.
                    }
                })
                .start();
    }

    @Override
    public void close() throws IOException {
        entrance.close();
        plugIn();
    }
}
