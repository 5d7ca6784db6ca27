// From the project's root. With "conformance" it interprets standard input, and otherwise it runs the tests.
using System.Reflection;
using Steelyard.Tests;

if (args is ["conformance"])
{
    using var interpreter = new Conformance();
    while (Console.ReadLine() is { } line) Console.WriteLine(interpreter.Run(line));
    return 0;
}

var tests = typeof(BindingTests).GetMethods(BindingFlags.Public | BindingFlags.Static);
var failed = 0;
foreach (var test in tests)
{
    try
    {
        test.Invoke(null, null);
    }
    catch (TargetInvocationException error)
    {
        Console.WriteLine($"{test.Name}: {error.InnerException}");
        failed++;
    }
}
Console.WriteLine($"csharp: {tests.Length - failed} passed, {failed} failed");
return failed;
