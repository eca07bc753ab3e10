mod memory;

fn main() -> std::process::ExitCode {
    oshrun::main()
}
