void main()
{
	printf("Hello World!");
}
